//! The browser's local storage, which throws where it is blocked or full.

use super::{property, window};
use crate::state::{GAME_NAME, Shelf};
use web_sys::Event;

pub struct LocalShelf;

impl LocalShelf {
    /// Whether a `storage` event is about one of the game's keys. The site around it may store things too.
    pub fn is_about_the_game(event: &Event) -> bool {
        property(event, "key").and_then(|key| key.as_string()).is_some_and(|key| key.starts_with(GAME_NAME))
    }
}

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
