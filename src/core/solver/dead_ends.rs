//! Remembers plans that failed, since different orders of the same moves lead to the same plan.

use super::plan::{Plan, Slots};

const INDEX_BITS: u32 = 14;

#[derive(Clone, Copy, Default)]
struct Entry {
    cells: u64,
    allowances: u64,
    pieces: Slots,
    culprits: Slots,
    generation: u64,
}

/// A table of fixed size, in which a new entry replaces the one in its place.
pub struct DeadEnds {
    entries: Vec<Entry>,
    generation: u64,
}

impl DeadEnds {
    pub fn new() -> DeadEnds {
        DeadEnds { entries: vec![Entry::default(); 1 << INDEX_BITS], generation: 1 }
    }

    /// Takes no time: entries of an older generation count as empty.
    pub fn clear(&mut self) {
        self.generation += 1;
    }

    pub fn add(&mut self, plan: &Plan, culprits: Slots) {
        let (cells, allowances) = plan.bytes();
        self.entries[place(cells, allowances)] =
            Entry { cells, allowances, pieces: plan.pieces, culprits, generation: self.generation };
    }

    /// The pieces to blame, if the plan is known to fail.
    pub fn find(&self, plan: &Plan) -> Option<Slots> {
        let (cells, allowances) = plan.bytes();
        let entry = &self.entries[place(cells, allowances)];
        let same = entry.cells == cells && entry.allowances == allowances && entry.pieces == plan.pieces;
        (same && entry.generation == self.generation).then_some(entry.culprits)
    }
}

/// Fibonacci hashing, in 64 bits on every platform.
fn place(cells: u64, allowances: u64) -> usize {
    ((cells ^ allowances << 5).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - INDEX_BITS)) as usize
}
