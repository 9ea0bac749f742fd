//! Pictures, drawn from the sprites in assets/. Numbers are whole, since printing a float would add several kilobytes
//! to the download.

use super::element::{div, element, keyed};
use crate::core::Piece;
use crate::i18n::Texts;
use yew::prelude::*;

pub fn path(class: &'static str, outline: String) -> Html {
    element!("path", ["class" = class, "d" = outline], vec![]).into()
}

/// A picture that screen readers skip, since the words beside it say the same.
pub fn drawing(class: &'static str, view_box: AttrValue, parts: Vec<Html>) -> Html {
    element!("svg", ["class" = class, "viewBox" = view_box, "aria-hidden" = "true"], parts).into()
}

/// A sprite at `place`, which is an SVG transform.
fn sprite(sheet: &str, name: &str, class: &'static str, place: Option<String>) -> Html {
    element!("use", ["href" = [sheet, name].concat(), "class" = class, "transform" = place], vec![]).into()
}

pub fn icon(name: &str) -> Html {
    drawing("icon", "0 0 24 24".into(), vec![sprite("#icon-", name, "", None)])
}

/// A piece within a larger drawing. It is 100 units wide.
pub fn piece_at(piece: Piece, place: Option<String>) -> Html {
    sprite("#", piece.kind.code(), piece.side.code(), place)
}

pub fn piece(piece: Piece) -> Html {
    drawing("figure", "0 0 100 100".into(), vec![piece_at(piece, None)])
}

/// Three stars, of which `won` are filled.
pub fn stars(won: u8) -> Html {
    let star =
        |n: u8| sprite("#icon-", "star", if n < won { "won" } else { "" }, Some(format!("translate({})", n * 24)));
    drawing("stars", "0 0 72 24".into(), (0..3).map(star).collect())
}

/// The stars that a game has just earned.
pub fn award(won: u8, texts: &Texts) -> Html {
    html! { <div class="award" role="img" aria-label={texts.stars(won)} data-stars={won.to_string()}>{ stars(won) }</div> }
}

pub fn confetti() -> Html {
    div("confetti", (0..3).map(|_| div("", vec![])).collect())
}

/// File letters and rank numbers, each with its `x` and `y`. One element holds them all, which is quicker to lay out.
pub fn labels(labels: &[(u8, i32, i32)]) -> Html {
    let (mut letters, mut xs, mut ys) = (String::new(), String::new(), String::new());
    for &(letter, x, y) in labels {
        letters.push(letter.into());
        xs += &format!("{x} ");
        ys += &format!("{y} ");
    }
    keyed(letters.as_str().into(), element!("text", ["x" = xs, "y" = ys], vec![letters.into()]))
}
