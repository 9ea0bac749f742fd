//! Poziția inițială: a race that teaches children where the chess pieces stand and how they move.
//!
//! The crate is the game itself, built for the browser by `scripts/build`. Other programs get its solver, as
//! [`ParFinder`].

// Most of the crate serves the page. The wasm build, which has all of it, is the one that reports unused code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(target_arch = "wasm32")]
mod components;
mod core;
mod i18n;
mod lessons;
mod par;
mod state;

#[cfg(target_arch = "wasm32")]
pub use components::run;
pub use par::ParFinder;
