//! What can be known about a piece without looking at the others, worked out once from the rules.

use crate::core::HOME_ROW;
use crate::core::half::{self, Cell, Cells};

/// Alone, no piece needs more moves than this to get from one cell to another.
const FARTHEST: usize = 7;

/// Pieces are named by their slot, which is also the cell that they are heading for.
pub struct Routes {
    /// By slot and cell: where the piece can go on an empty half.
    reach: [[Cells; 32]; 8],
    /// By slot and number of moves: the cells from which that many are enough to get home alone.
    near_home: [[Cells; FARTHEST + 1]; 8],
    /// By first and last cell: the cells that must be empty for the move.
    crossed: [[Cells; 32]; 32],
}

impl Routes {
    pub fn new() -> Routes {
        let mut routes = Routes { reach: [[0; 32]; 8], near_home: [[0; FARTHEST + 1]; 8], crossed: [[0; 32]; 32] };
        for (slot, &kind) in HOME_ROW.iter().enumerate() {
            for from in 0..32 {
                let reach = half::reach(kind, from, 0);
                routes.reach[slot][usize::from(from)] = reach;
                for to in half::each(reach) {
                    routes.crossed[usize::from(from)][usize::from(to)] = cells_crossed(from, to);
                }
            }
            // Moves are reversible, so spreading out from home finds the ways to it.
            let mut near = 1 << slot;
            for moves in 0..=FARTHEST {
                routes.near_home[slot][moves] = near;
                for cell in half::each(near) {
                    near |= routes.reach[slot][usize::from(cell)];
                }
            }
        }
        routes
    }

    /// The fewest moves that take the piece home when it has the half to itself.
    pub fn distance(&self, slot: usize, from: Cell) -> u8 {
        let mut moves = 0;
        while !half::contains(self.near_home[slot][usize::from(moves)], from) {
            moves += 1;
        }
        moves
    }

    /// Where the piece could go next, were it alone, and still get home in `allowance` moves.
    pub fn targets(&self, slot: usize, from: Cell, allowance: u8) -> Cells {
        match usize::from(allowance).checked_sub(1) {
            Some(left) => self.reach[slot][usize::from(from)] & self.near_home[slot][left.min(FARTHEST)],
            None => 0,
        }
    }

    /// Those of the `targets` that no piece bars.
    pub fn unblocked(&self, from: Cell, mut targets: Cells, occupied: Cells) -> Cells {
        let mut open = 0;
        while targets != 0 {
            let to = take_lowest(&mut targets);
            open |= Cells::from(self.crossed(from, to) & occupied == 0) << to;
        }
        open
    }

    /// The cells that must be empty for a move, `to` among them.
    pub fn crossed(&self, from: Cell, to: Cell) -> Cells {
        self.crossed[usize::from(from)][usize::from(to)]
    }
}

/// Takes the lowest cell out of a set that is not empty.
pub fn take_lowest(cells: &mut Cells) -> Cell {
    let lowest = cells.trailing_zeros() as Cell;
    *cells &= *cells - 1;
    lowest
}

fn cells_crossed(from: Cell, to: Cell) -> Cells {
    let (across, up) = ((to % 8) as i8 - (from % 8) as i8, (to / 8) as i8 - (from / 8) as i8);
    let is_jump = (across * up).abs() == 2;
    let stride = if is_jump { across + 8 * up } else { across.signum() + 8 * up.signum() };
    let (mut cell, mut crossed) = (from, 0);
    while cell != to {
        cell = cell.wrapping_add_signed(stride);
        crossed |= 1 << cell;
    }
    crossed
}
