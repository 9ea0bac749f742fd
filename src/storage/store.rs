//! Keeps the saved data on a shelf that may be blocked, full, shared with other tabs or hold what can't be read.

use super::saved::{Change, Saved};

const KEY: &str = crate::GAME_NAME;
const MOST_SLOTS: usize = 8;

/// Text under keys. A shelf that fails reads nothing and writes nothing.
pub trait Shelf {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&mut self, key: &str, text: &str);
}

/// Uses the first slot that is empty or readable. Data that can't be read is never touched, so the newer release that
/// wrote it still finds it.
pub struct Store<S> {
    shelf: S,
    /// What was last read or written, so that unchanged text is not replayed again at each move.
    last: Option<(String, Saved)>,
}

struct Slot {
    key: String,
    saved: Option<Saved>,
}

impl<S: Shelf> Store<S> {
    pub fn new(shelf: S) -> Store<S> {
        Store { shelf, last: None }
    }

    /// The saved data, and whether unreadable data had to be passed over with nothing saved since.
    pub fn load(&mut self) -> (Saved, bool) {
        match self.slot() {
            Some(Slot { saved: Some(saved), .. }) => (saved, false),
            empty => (Saved::default(), empty.is_none_or(|slot| slot.key != KEY)),
        }
    }

    pub fn apply(&mut self, change: Change) {
        let Some(Slot { key, saved }) = self.slot() else { return };
        let mut saved = saved.unwrap_or_default();
        saved.apply(change);
        if let Ok(text) = serde_json::to_string(&saved) {
            self.shelf.set(&key, &text);
            self.last = Some((text, saved));
        }
    }

    fn slot(&mut self) -> Option<Slot> {
        (1..=MOST_SLOTS).find_map(|number| {
            let key = if number == 1 { KEY.into() } else { format!("{KEY}.{number}") };
            let Some(text) = self.shelf.get(&key) else { return Some(Slot { key, saved: None }) };
            let unchanged = self.last.take_if(|(last, _)| *last == text).map(|(_, saved)| saved);
            Some(Slot { key, saved: Some(unchanged.or_else(|| Saved::read(&text))?) })
        })
    }
}
