//! Text under keys, in a place that may be blocked or full.

pub trait Shelf {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Says whether the text was kept.
    fn set(&mut self, key: &str, text: &str) -> bool;
    fn remove(&mut self, key: &str);
}

/// Holds what a shelf refuses, and offers it again after each later write that is kept.
pub struct Patient<S> {
    shelf: S,
    refused: Vec<(String, String)>,
}

impl<S: Shelf> Patient<S> {
    pub fn new(shelf: S) -> Patient<S> {
        Patient { shelf, refused: Vec::new() }
    }

    pub fn has_kept_all(&self) -> bool {
        self.refused.is_empty()
    }
}

impl<S: Shelf> Shelf for Patient<S> {
    fn keys(&self) -> Vec<String> {
        let unwritten = self.refused.iter().map(|(key, _)| key.clone()).filter(|key| self.shelf.get(key).is_none());
        self.shelf.keys().into_iter().chain(unwritten).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let refused = self.refused.iter().find(|(other, _)| other == key);
        refused.map(|(_, text)| text.clone()).or_else(|| self.shelf.get(key))
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        self.refused.retain(|(other, _)| other != key);
        if !self.shelf.set(key, text) {
            self.refused.push((key.into(), text.into()));
            return false;
        }
        self.refused.retain(|(key, text)| !self.shelf.set(key, text));
        self.has_kept_all()
    }

    fn remove(&mut self, key: &str) {
        self.refused.retain(|(other, _)| other != key);
        self.shelf.remove(key);
    }
}
