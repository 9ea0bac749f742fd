//! What can be known about a piece without looking at the others, worked out once from the rules.

use crate::core::HOME_ROW;
use crate::core::half::{self, Cell, Cells};

/// Alone, no piece needs more moves than this to get from one cell to another.
const FARTHEST: usize = 7;

/// Pieces are named by their slot, which is also the cell that they are heading for.
pub struct Routes {
    /// By slot and cell: where the piece can go on an empty half.
    reach: [[Cells; Cell::COUNT]; 8],
    /// By slot and number of moves: the cells from which that many are enough to get home alone.
    near_home: [[Cells; FARTHEST + 1]; 8],
    /// By first and last cell: the cells that must be empty for the move.
    crossed: [[Cells; Cell::COUNT]; Cell::COUNT],
}

impl Routes {
    pub fn new() -> Routes {
        let mut routes =
            Routes { reach: Default::default(), near_home: Default::default(), crossed: Default::default() };
        for (slot, &kind) in HOME_ROW.iter().enumerate() {
            for from in Cell::all() {
                let reach = half::reach(kind, from, Cells::NONE);
                routes.reach[slot][from.index()] = reach;
                for to in reach.iter() {
                    routes.crossed[from.index()][to.index()] = cells_crossed(from, to);
                }
            }
            // Moves are reversible, so spreading out from home finds the ways to it.
            let mut near = Cells::from(Cell::new(slot));
            for moves in 0..=FARTHEST {
                routes.near_home[slot][moves] = near;
                for cell in near.iter() {
                    near |= routes.reach[slot][cell.index()];
                }
            }
        }
        routes
    }

    /// The fewest moves that take the piece home when it has the half to itself.
    pub fn distance(&self, slot: usize, from: Cell) -> u8 {
        self.near_home[slot].iter().take_while(|near| !near.contains(from)).count() as u8
    }

    /// Where the piece could go next, were it alone, and still get home in `allowance` moves.
    pub fn targets(&self, slot: usize, from: Cell, allowance: u8) -> Cells {
        match usize::from(allowance).checked_sub(1) {
            Some(left) => self.reach[slot][from.index()] & self.near_home[slot][left.min(FARTHEST)],
            None => Cells::NONE,
        }
    }

    /// Those of the `targets` that no piece bars.
    pub fn unblocked(&self, from: Cell, targets: Cells, occupied: Cells) -> Cells {
        targets.iter().filter(|&to| (self.crossed(from, to) & occupied).is_empty()).collect()
    }

    /// The cells that must be empty for a move, `to` among them.
    pub fn crossed(&self, from: Cell, to: Cell) -> Cells {
        self.crossed[from.index()][to.index()]
    }
}

fn cells_crossed(from: Cell, to: Cell) -> Cells {
    let (from, to) = (from.index() as isize, to.index() as isize);
    let (across, up) = (to % 8 - from % 8, to / 8 - from / 8);
    let is_jump = (across * up).abs() == 2;
    let length = if is_jump { 1 } else { across.abs().max(up.abs()) };
    (1..=length).map(|count| Cell::new((from + (to - from) / length * count) as usize)).collect()
}
