//! The jams found so far: groups of pieces that cannot get home within their allowances even with the half to
//! themselves. More pieces or smaller allowances never help, so one jam rules out many plans.

use super::plan::{EACH_BYTE, Plan, Slots, bytes_of};

/// Several times what the hardest known armies need. A jam that finds no room costs time, never correctness.
const CAPACITY: usize = 256;

/// A plan that does not work, with a byte for each slot so that all eight are compared at once.
struct Jam {
    pieces: Slots,
    piece_bytes: u64,
    cells: u64,
    allowances: u64,
}

pub struct Jams(Vec<Jam>);

impl Jams {
    pub fn new() -> Jams {
        Jams(Vec::with_capacity(CAPACITY))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, jam: &Plan) {
        if self.0.len() < CAPACITY {
            let (cells, allowances) = jam.bytes();
            self.0.push(Jam { pieces: jam.pieces, piece_bytes: bytes_of(jam.pieces), cells, allowances });
        }
    }

    /// The pieces of a known jam that rules the plan out.
    pub fn find(&self, plan: &Plan) -> Option<Slots> {
        const TOP_BITS: u64 = EACH_BYTE << 7;
        let (cells, allowances) = plan.bytes();
        for jam in &self.0 {
            // A byte loses its top bit in the subtraction exactly if the plan allows more than the jam did.
            let no_looser = ((jam.allowances | TOP_BITS) - (allowances & jam.piece_bytes)) & TOP_BITS == TOP_BITS;
            if no_looser && cells & jam.piece_bytes == jam.cells && jam.pieces & !plan.pieces == 0 {
                return Some(jam.pieces);
            }
        }
        None
    }
}
