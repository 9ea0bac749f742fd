//! The browser's storage, which throws where it is blocked or full.

use super::ignore_refusal;
use crate::storage::Shelf;
use gloo_utils::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum WebShelf {
    Device,
    Tab,
}

impl WebShelf {
    fn storage(self) -> Option<Storage> {
        match self {
            WebShelf::Device => window().local_storage().ok()?,
            WebShelf::Tab => window().session_storage().ok()?,
        }
    }
}

impl Shelf for WebShelf {
    fn keys(&self) -> Vec<String> {
        let Some(storage) = self.storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.storage()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn remove(&mut self, key: &str) {
        let _ = self.storage().map(|storage| storage.remove_item(key));
    }
}

/// Asks the browser not to clear the data when it runs short of room. Firefox would put the question to the child, and
/// only its name tells it from the browsers that decide by themselves.
pub fn ask_to_persist() {
    let navigator = window().navigator();
    if navigator.storage().is_object() && navigator.user_agent().is_ok_and(|agent| !agent.contains("Firefox/")) {
        let _ = navigator.storage().persist().map(ignore_refusal);
    }
}
