//! The browser's local storage, which throws where it is blocked or full.

use crate::GAME_NAME;
use crate::storage::Shelf;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, StorageEvent};

pub struct LocalShelf;

impl LocalShelf {
    /// Whether a `storage` event is about one of the game's keys. The site around it may store things too.
    pub fn is_about_the_game(event: &Event) -> bool {
        event.unchecked_ref::<StorageEvent>().key().is_some_and(|key| key.starts_with(GAME_NAME))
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
