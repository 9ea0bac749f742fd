//! The question that the solver keeps asking: can these pieces get home if each has so many moves?

use super::routes::Routes;
use crate::core::half::{Cell, Cells};
use crate::core::{Army, HOME_ROW, Kind};

/// A set of slots, one bit each.
pub type Slots = u8;

pub fn has(slots: Slots, slot: usize) -> bool {
    slots >> slot & 1 == 1
}

/// The lowest slot of a set that is not empty.
pub fn first(slots: Slots) -> usize {
    slots.trailing_zeros() as usize
}

/// Pieces that each have one home, the cell with the number of their slot, and an allowance of moves to get there.
/// A plan *works* if the pieces can all get home within their allowances.
#[derive(Clone, Copy)]
pub struct Plan {
    pub pieces: Slots,
    /// By slot, like `allowances`. Both are 0 where there is no piece, so that equal plans have equal bytes.
    pub cells: [Cell; 8],
    pub allowances: [u8; 8],
}

impl Plan {
    pub const EMPTY: Plan = Plan { pieces: 0, cells: [Cell::new(0); 8], allowances: [0; 8] };

    /// Allows each piece just the moves that it would need alone. The pieces in `crossing` head for their twin's home.
    pub fn tightest(army: Army, crossing: Slots, routes: &Routes) -> Plan {
        let mut plan = Plan::EMPTY;
        for (slot, cell) in army.pieces() {
            let slot = if has(crossing, slot) { 7 - slot } else { slot };
            plan.pieces |= 1 << slot;
            plan.cells[slot] = cell;
            plan.allowances[slot] = routes.distance(slot, cell);
        }
        plan
    }

    pub fn occupied(&self) -> Cells {
        (0..8).filter(|&slot| has(self.pieces, slot)).map(|slot| self.cells[slot]).collect()
    }

    /// The cells and the allowances, with a byte for each slot.
    pub fn bytes(&self) -> (u64, u64) {
        (u64::from_le_bytes(self.cells.map(|cell| cell.index() as u8)), u64::from_le_bytes(self.allowances))
    }

    pub fn pieces_on(&self, cells: Cells) -> Slots {
        let mut slots = 0;
        for slot in 0..8 {
            slots |= Slots::from(cells.contains(self.cells[slot])) << slot;
        }
        slots & self.pieces
    }

    /// The sum of the allowances.
    pub fn total(&self) -> u8 {
        // Multiplying adds up all the bytes in the highest one.
        (u64::from_le_bytes(self.allowances).wrapping_mul(EACH_BYTE) >> 56) as u8
    }

    /// The plan with one piece's allowance raised to the next number of moves that could take it home.
    pub fn loosened(mut self, slot: usize) -> Plan {
        // A knight changes colour with every move, and a piece that leaves home has to come back.
        let needs_two = HOME_ROW[slot] == Kind::Knight || self.allowances[slot] == 0;
        self.allowances[slot] += if needs_two { 2 } else { 1 };
        self
    }

    /// The plan with all the other pieces taken off the board.
    pub fn only(&self, pieces: Slots) -> Plan {
        let mut plan = Plan { pieces, ..Plan::EMPTY };
        for slot in (0..8).filter(|&slot| has(pieces, slot)) {
            (plan.cells[slot], plan.allowances[slot]) = (self.cells[slot], self.allowances[slot]);
        }
        plan
    }
}

/// A one in each of the eight bytes.
pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// All ones in the byte of each slot in the set.
pub fn bytes_of(mut slots: Slots) -> u64 {
    let mut bytes = 0;
    while slots != 0 {
        bytes |= 0xff << (8 * first(slots));
        slots &= slots - 1;
    }
    bytes
}
