//! What a device keeps between visits. docs/architecture.md describes the format.

mod saved;
mod store;
#[cfg(test)]
mod tests;

pub use saved::{Change, Saved, SavedGame};
pub use store::{Shelf, Store};
