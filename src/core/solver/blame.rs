//! A guess at which pieces are jammed. It steers the order of the search, and so its speed, but never a verdict.

use super::plan::{Slots, first, has};

/// By slot: how much the piece has been a culprit lately.
pub struct Blame([u32; 8]);

impl Blame {
    pub const NONE: Blame = Blame([0; 8]);

    /// The fewer the culprits, the more each is blamed. Old blame fades, or a search that starts on the wrong pieces
    /// would keep blaming them and never look at the others.
    pub fn add(&mut self, culprits: Slots) {
        let share = (1 << 16) >> culprits.count_ones();
        for slot in 0..8 {
            self.0[slot] -= self.0[slot] / 16;
            if has(culprits, slot) {
                self.0[slot] += share;
            }
        }
    }

    /// How likely a piece with so many legal `moves` is to lead straight to a jam. Always above zero.
    pub fn suspicion(&self, slot: usize, moves: u32) -> u32 {
        (self.0[slot] + 1) * 1024 / (moves + 1)
    }

    /// The most blamed of a set that is not empty.
    pub fn worst_of(&self, slots: Slots) -> usize {
        let mut worst = first(slots);
        for slot in 0..8 {
            if has(slots, slot) && self.0[slot] > self.0[worst] {
                worst = slot;
            }
        }
        worst
    }
}
