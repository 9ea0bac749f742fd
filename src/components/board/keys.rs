//! Playing the board from the keyboard.

use crate::browser::focus::focus;
use crate::core::{Side, Square};
use crate::state::{Action, Input};
use wasm_bindgen::JsCast;
use yew::prelude::*;

pub fn square_of(event: &Event) -> Option<Square> {
    Square::parse(&event.target()?.unchecked_ref::<web_sys::Element>().get_attribute("data-square")?)
}

pub fn press(event: &KeyboardEvent, near_side: Side, dispatch: &Callback<Action>) -> Option<()> {
    let square = square_of(event).filter(|_| !event.alt_key() && !event.ctrl_key() && !event.meta_key())?;
    let step = |right: i8, up: i8| {
        let sign = if near_side == Side::White { 1 } else { -1 };
        let along = |line: u8, by: i8| (line as i8 + by * sign).clamp(0, 7) as u8;
        focus(&format!("[data-square={}]", Square::new(along(square.file(), right), along(square.rank(), up))));
    };
    match event.key().as_str() {
        "ArrowLeft" => step(-1, 0),
        "ArrowRight" => step(1, 0),
        "ArrowUp" => step(0, 1),
        "ArrowDown" => step(0, -1),
        "Home" => step(-7, 0),
        "End" => step(7, 0),
        "PageUp" => step(0, 7),
        "PageDown" => step(0, -7),
        // A key held down would pick the piece up and put it back, over and over.
        "Enter" | " " if event.repeat() => {}
        "Enter" | " " => dispatch.emit(Action::Board(Input::Press(square))),
        "Escape" => dispatch.emit(Action::Board(Input::LetGo)),
        _ => return None,
    }
    event.prevent_default();
    Some(())
}
