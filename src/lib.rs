//! Poziția inițială: a race that teaches children where the chess pieces stand and how they move.
//!
//! The crate is the game itself, built for the browser by Trunk. Other programs get its solver, as [`ParFinder`].

mod app;
mod browser;
mod components;
mod core;
mod course;
mod exercises;
mod host;
mod i18n;
mod link;
mod look;
mod par;
mod players;
mod report;
mod rules;
mod storage;
mod teacher;

/// For examples/first_screen.rs, and no part of the crate's interface.
#[doc(hidden)]
pub use app::FirstScreen;
pub use app::run;
pub use par::ParFinder;
pub use teacher::run_teachers_page;

/// Names the game in messages and in storage.
const GAME_NAME: &str = "pozitia-initiala";
