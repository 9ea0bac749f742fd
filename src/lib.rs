//! Poziția inițială: a race that teaches children where the chess pieces stand and how they move.

// Most of the crate serves the page. The wasm build, which has all of it, is the one that reports unused code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod core;
mod par;

pub use par::ParFinder;
