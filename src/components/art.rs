//! Pictures, drawn from the sprites in assets/.

use super::widgets::div;
use crate::core::Piece;
use crate::i18n::Texts;
use yew::prelude::*;
use yew::virtual_dom::VTag;

/// An SVG element. Numbers are whole, since printing a float would add several kilobytes to the download.
pub fn shape(tag: &'static str, class: &str, numbers: &[(&'static str, i32)]) -> VTag {
    let mut element = VTag::new(tag);
    element.add_attribute("class", class.to_owned());
    for (name, number) in numbers {
        element.add_attribute(name, number.to_string());
    }
    element
}

pub fn path(class: &str, outline: String) -> Html {
    let mut element = shape("path", class, &[]);
    element.add_attribute("d", outline);
    element.into()
}

/// A picture that screen readers skip, since the words beside it say the same.
pub fn drawing(class: AttrValue, view_box: AttrValue, parts: Vec<Html>) -> Html {
    html! { <svg {class} viewBox={view_box} aria-hidden="true">{ parts }</svg> }
}

pub fn sprite(id: &str, class: &str, numbers: &[(&'static str, i32)]) -> Html {
    let mut element = shape("use", class, numbers);
    element.add_attribute("href", format!("#{id}"));
    element.into()
}

pub fn icon(name: &str) -> Html {
    drawing("icon".into(), "0 0 24 24".into(), vec![sprite(&format!("icon-{name}"), "", &[])])
}

pub fn piece(piece: Piece) -> Html {
    drawing("figure".into(), "0 0 100 100".into(), vec![sprite(piece.kind.code(), piece.side.code(), &[])])
}

/// Three stars, of which `won` are filled.
pub fn stars(won: u8) -> Html {
    let star = |n: u8| sprite("icon-star", if n < won { "won" } else { "" }, &[("x", i32::from(n) * 24)]);
    drawing("stars".into(), "0 0 72 24".into(), (0..3).map(star).collect())
}

/// The stars that a game has just earned.
pub fn award(won: u8, texts: &Texts) -> Html {
    html! { <div class="award" role="img" aria-label={texts.stars(won)} data-stars={won.to_string()}>{ stars(won) }</div> }
}

pub fn confetti() -> Html {
    div("confetti", (0..18).map(|_| div("", vec![])).collect())
}

/// A file's letter or a rank's number.
pub fn label(letter: u8, x: i32, y: i32) -> Html {
    let mut label = shape("text", "", &[("x", x), ("y", y)]);
    label.key = Some(letter.into());
    label.add_child(char::from(letter).to_string().into());
    label.into()
}
