//! What a device keeps between visits, and a tab across a reload. docs/storage.md describes the format.

mod backup;
mod class;
mod key;
mod roster;
mod shelf;
mod store;
mod stored;
#[cfg(test)]
mod tests;
mod version_1;

pub use backup::{LARGEST_BACKUP, RestoreError};
pub use shelf::Shelf;
pub use store::{Change, Saved, Store};
pub use stored::{StoredAttempt, Visit};
