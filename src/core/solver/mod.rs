//! The exact solver: a shortest way home for any army.

use super::Army;
use super::half::Step;

/// Searches in slices, so that the page can draw between them.
pub struct Solver {
    army: Army,
}

impl Solver {
    pub fn new() -> Solver {
        Solver { army: Army::EMPTY }
    }

    /// Searches for a shortest way home, for about `effort` nodes. `None` means that the search is not finished: call
    /// again with the same army to go on, or with another to drop it.
    pub fn advance(&mut self, army: Army, effort: u32) -> Option<Vec<Step>> {
        self.army = army;
        todo!("{effort}")
    }

    /// A shortest way home, however long the search takes.
    pub fn solve(&mut self, army: Army) -> Vec<Step> {
        loop {
            if let Some(way) = self.advance(army, u32::MAX) {
                return way;
            }
        }
    }
}
