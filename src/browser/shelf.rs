//! The browser's local storage, which throws where it is blocked or full.

use super::window;
use crate::state::Shelf;

pub struct LocalShelf;

impl Shelf for LocalShelf {
    fn get(&self, key: &str) -> Option<String> {
        window().local_storage().ok()??.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) {
        if let Ok(Some(storage)) = window().local_storage() {
            // The game plays on without saving.
            let _ = storage.set_item(key, text);
        }
    }
}
