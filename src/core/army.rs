//! One side's pieces on its half.

use super::half::{self, Cell, Cells, Step};
use super::{HOME_ROW, Kind};

/// Up to eight pieces, each in a slot that it keeps as it moves. Slot `n` holds a piece of kind `HOME_ROW[n]`, and a
/// bishop's slot is its home cell. Every army can be brought home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Army([Cell; 8]);

const ABSENT: Cell = Cell::MAX;

impl Army {
    pub const EMPTY: Army = Army([ABSENT; 8]);

    /// Adds a piece on an empty cell. `None` if the army has no slot left for it.
    pub fn with(mut self, kind: Kind, cell: Cell) -> Option<Army> {
        let fits =
            |slot: usize| HOME_ROW[slot] == kind && (kind != Kind::Bishop || half::same_colour(cell, slot as Cell));
        let slot = (0..8).find(|&slot| self.0[slot] == ABSENT && fits(slot))?;
        self.0[slot] = cell;
        Some(self)
    }

    /// The slot and cell of each piece, in slot order.
    pub fn pieces(self) -> impl Iterator<Item = (usize, Cell)> {
        (0..8).map(move |slot| (slot, self.0[slot])).filter(|&(_, cell)| cell != ABSENT)
    }

    pub fn kind_on(self, cell: Cell) -> Option<Kind> {
        self.0.iter().position(|&held| held == cell).map(|slot| HOME_ROW[slot])
    }

    pub fn occupied(self) -> Cells {
        self.pieces().fold(0, |set, (_, cell)| set | 1 << cell)
    }

    pub fn size(self) -> usize {
        self.pieces().count()
    }

    pub fn home_count(self) -> usize {
        self.pieces().filter(|&(slot, cell)| HOME_ROW.get(usize::from(cell)) == Some(&HOME_ROW[slot])).count()
    }

    /// True also of an empty army.
    pub fn is_home(self) -> bool {
        self.home_count() == self.size()
    }

    /// Where the piece on `from` can go; nowhere if the cell is empty.
    pub fn reach(self, from: Cell) -> Cells {
        self.kind_on(from).map_or(0, |kind| half::reach(kind, from, self.occupied()))
    }

    /// Every legal step.
    pub fn steps(self) -> Vec<Step> {
        let mut steps = Vec::new();
        for (_, from) in self.pieces() {
            steps.extend(half::each(self.reach(from)).map(|to| Step { from, to }));
        }
        steps
    }

    /// The army after a legal step.
    pub fn after(self, step: Step) -> Army {
        Army(self.0.map(|cell| if cell == step.from { step.to } else { cell }))
    }

    /// How many moves a step adds to its piece's own way home, with the other pieces ignored: -1, 0 or 1.
    pub fn detour(self, step: Step) -> i8 {
        let alone = |kind, cell| half::moves_home_alone(kind, cell) as i8;
        self.kind_on(step.from).map_or(0, |kind| alone(kind, step.to) - alone(kind, step.from))
    }
}
