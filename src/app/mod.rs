//! The one loop: input → action → reducer → state → view and effects.

mod action;
mod challenging;
mod commands;
mod finish;
mod frame;
mod hand;
mod hooks;
mod launch;
mod navigation;
mod play_time;
mod players;
mod reducer;
mod runtime;
mod saving;
mod state;
mod teaching;
#[cfg(test)]
pub mod tests;
pub mod tools;
pub mod view;

pub use action::{Action, Dialog, Effect, Moment, Sound};
pub use frame::Arrival;
pub use hooks::{Dispatch, dress_page};

pub use state::State;
pub use tools::Copyable;
pub use view::{FirstScreen, FirstScreenProps};

use crate::browser;

/// Starts the game in the page's `#game` element.
pub fn run() {
    start::<view::App>();
}

/// Draws a page in `#game`. After a panic the loader puts its plain message in its place.
pub fn start<Root: yew::BaseComponent<Properties = ()>>() {
    browser::page::start::<Root>("#game", "pozitia-initiala-failure");
}
