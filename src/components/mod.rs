//! The views. They draw what they are given and dispatch actions.
//!
//! A view is a plain function of `Ui` unless it has state of its own or should be spared from rendering, since each
//! Yew component adds to the download.

mod app;
mod art;
mod board;
mod bubble;
mod button;
mod choices;
mod closing;
mod diagram;
mod dialog;
mod editor;
mod element;
mod game;
mod lesson_map;
mod memory;
mod menu;
mod page;
mod panel;
mod result;
mod review;
mod rules;
mod share;
mod timer;
mod tray;
mod variant_picker;
mod worksheet;

use crate::browser;
use crate::core::{Piece, Square};
use crate::i18n::Texts;
use crate::state::{Action, State};
use board::{Board, Marks};
use yew::prelude::*;

/// Starts the game in the page's `#game` element.
pub fn run() {
    yew::set_custom_panic_hook(Box::new(browser::page::report_panic));
    if let Some(root) = browser::page::take_root() {
        yew::Renderer::<app::App>::with_root(root).render();
    }
}

/// What every view is handed.
struct Ui<'a> {
    state: &'a State,
    texts: &'static Texts,
    dispatch: &'a Callback<Action>,
    /// The device's voice for the language, if it has one.
    voice: Option<&'a wasm_bindgen::JsValue>,
}

impl Ui<'_> {
    fn on(&self, action: Action) -> Callback<MouseEvent> {
        send(self.dispatch, action)
    }

    fn board(&self, pieces: Vec<(usize, Piece, Square)>, marks: Marks) -> Html {
        let (language, near_side) = (self.state.language(), self.state.near_side());
        html! { <Board {language} {near_side} dispatch={self.dispatch.clone()} {pieces} {marks} /> }
    }
}

fn send(dispatch: &Callback<Action>, action: Action) -> Callback<MouseEvent> {
    let dispatch = dispatch.clone();
    Callback::from(move |click: MouseEvent| {
        let (dispatch, action) = (dispatch.clone(), action.clone());
        // Chromium lays out and paints within a tap's own task. Drawing there too would make it a long one.
        if browser::pointer::is_tap(&click) {
            browser::soon(Box::new(move || dispatch.emit(action)));
        } else {
            dispatch.emit(action);
        }
    })
}
