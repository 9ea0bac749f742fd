//! Pictures, drawn from the sprites in assets/. Screen readers skip them, since the words beside them say the same.
//! They are functions, since each component adds a copy of Yew's generic code to the download.

pub use super::celebration::confetti;
pub use super::character::{avatar, computer_face, guide, hand};
pub use super::scenery::meadow;

use super::Text;
use crate::core::{Kind, Piece, Place, Side};
use crate::model::Thing;
use strum::IntoStaticStr;
use yew::prelude::*;

/// The drawings of assets/icons.svg.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "#icon-")]
pub enum Symbol {
    Auto,
    Book,
    Bulb,
    Camera,
    Clock,
    Close,
    Copy,
    Dark,
    Download,
    Die,
    Duel,
    Eraser,
    First,
    Flip,
    Following,
    Fullscreen,
    Home,
    Ladder,
    Last,
    Light,
    Map,
    Menu,
    More,
    Mute,
    Onward,
    Pause,
    Pencil,
    Play,
    Plus,
    Practice,
    Previous,
    Print,
    Restart,
    Review,
    Share,
    Sound,
    Speak,
    Teacher,
    Tick,
    Trophy,
    Undo,
    Warning,
    Star,
    Swap,
    Board,
}

pub fn white_piece(kind: Kind) -> Html {
    figure(Piece { side: Side::White, kind })
}

pub fn icon(symbol: Symbol) -> Html {
    html! { <svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href={<&str>::from(symbol)} /></svg> }
}

pub fn figure(piece: Piece) -> Html {
    let drawn = sprite(piece.kind.into(), piece.side, None);
    html! { <svg class="figure" viewBox="0 0 100 100" aria-hidden="true">{ drawn }</svg> }
}

pub fn drawing(thing: Thing) -> Html {
    let href = format!("#{}", <&str>::from(thing));
    html! { <svg class="thing" viewBox="0 0 100 100" aria-hidden="true"><use {href} /></svg> }
}

/// A name as a picture, which a child who can't read matches with the board's frame.
pub fn name_tag(place: Place) -> Html {
    html! { <span class="name-tag" translate="no" aria-hidden="true"><Text>{ place.to_string() }</Text></span> }
}

/// A piece within a larger drawing, with its top left corner at `place`. It is 100 units wide.
pub fn sprite(name: &str, side: Side, place: Option<(i32, i32)>) -> Html {
    let transform = place.map(|(x, y)| format!("translate({x} {y})"));
    html! { <use href={format!("#{name}")} class={<&str>::from(side)} {transform} /> }
}

/// Our drawing of a character, which each device would draw differently. The character stays in the page's text.
pub fn sign(symbol: Symbol, character: char) -> Html {
    html! {
        <>
            { icon(symbol) }
            <span class="sign" aria-hidden="true"><Text>{ format!("{character} ") }</Text></span>
        </>
    }
}

/// Three stars, of which `won` are filled.
pub fn stars(won: u8) -> Html {
    html! {
        <svg class="stars" viewBox="0 0 72 24" aria-hidden="true">
            for index in 0..3 {
                <use href={<&str>::from(Symbol::Star)} class={(index < won).then_some("won")}
                    x={(index * 24).to_string()} />
            }
        </svg>
    }
}

/// File letters and rank numbers, each with its `x` and `y`. One element holds them all, which is quicker to lay out.
pub fn labels(labels: &[(char, i32, i32)]) -> Html {
    let letters: String = labels.iter().map(|&(letter, ..)| letter).collect();
    let x: String = labels.iter().map(|(_, x, _)| format!("{x} ")).collect();
    let y: String = labels.iter().map(|(.., y)| format!("{y} ")).collect();
    html! { <text key={letters.as_str()} {x} {y}>{ &letters }</text> }
}

#[cfg(test)]
#[test]
fn every_symbol_is_drawn() {
    for symbol in <Symbol as strum::IntoEnumIterator>::iter() {
        let id = <&str>::from(symbol).replace('#', "id=\"") + "\"";
        assert!(include_str!("../../assets/icons.svg").contains(&id), "{id}");
    }
}
