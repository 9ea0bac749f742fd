//! How the pieces move on one half of the board. The halves never meet, so the rules are written once, for White.

use super::Kind;

/// One of a half's 32 squares: a1 is 0, h1 is 7 and h4 is 31.
pub type Cell = u8;

/// A set of cells, one bit each.
pub type Cells = u32;

/// A move within a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: Cell,
    pub to: Cell,
}

const LINES: [(i8, i8); 8] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(i8, i8); 8] = [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)];

/// The empty cells that a piece on `from` can move to.
pub fn reach(kind: Kind, from: Cell, occupied: Cells) -> Cells {
    let (directions, range) = match kind {
        Kind::King => (&LINES[..], 1),
        Kind::Queen => (&LINES[..], 7),
        Kind::Rook => (&LINES[..4], 7),
        Kind::Bishop => (&LINES[4..], 7),
        Kind::Knight => (&JUMPS[..], 1),
    };
    let mut reached = 0;
    for (across, up) in directions {
        for distance in 1..=range {
            let (file, rank) = ((from % 8) as i8 + across * distance, (from / 8) as i8 + up * distance);
            if !(0..8).contains(&file) || !(0..4).contains(&rank) || contains(occupied, (rank * 8 + file) as Cell) {
                break;
            }
            reached |= 1 << (rank * 8 + file);
        }
    }
    reached
}

pub fn contains(set: Cells, cell: Cell) -> bool {
    set >> cell & 1 == 1
}

/// The cells of a set, lowest first.
pub fn each(mut set: Cells) -> impl Iterator<Item = Cell> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then(|| set.trailing_zeros() as Cell)?;
        set &= set - 1;
        Some(cell)
    })
}

/// Whether a bishop could ever travel between the two cells.
pub fn same_colour(one: Cell, other: Cell) -> bool {
    (one + one / 8) % 2 == (other + other / 8) % 2
}

/// The fewest moves that take a piece home when it has the half to itself.
pub fn moves_home_alone(kind: Kind, from: Cell) -> u8 {
    let mut reached: Cells = 1 << from;
    let mut moves = 0;
    while !each(reached).any(|cell| super::HOME_ROW.get(usize::from(cell)) == Some(&kind)) {
        reached = each(reached).fold(reached, |set, cell| set | reach(kind, cell, 0));
        moves += 1;
    }
    moves
}
