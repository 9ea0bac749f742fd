//! How each kind of piece moves.

use super::{Kind, Square};

const LINES: [(i8, i8); 8] = [(0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(i8, i8); 8] = [(1, 2), (1, -2), (-1, 2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1)];

/// Shows `may_pass` each square that a piece on `from` bears on, over the whole board. A line ends where it says no.
pub fn walk(kind: Kind, from: Square, mut may_pass: impl FnMut(Square) -> bool) {
    let (directions, range) = match kind {
        Kind::King => (&LINES[..], 1),
        Kind::Queen => (&LINES[..], 7),
        Kind::Rook => (&LINES[..4], 7),
        Kind::Bishop => (&LINES[4..], 7),
        Kind::Knight => (&JUMPS[..], 1),
    };
    for &(across, up) in directions {
        let mut distance = 1;
        while distance <= range && from.shifted(across * distance, up * distance).is_some_and(&mut may_pass) {
            distance += 1;
        }
    }
}
