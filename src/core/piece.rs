//! The pieces, and the order in which they start a game of chess.

use super::{Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
}

/// Who stands on the back rank, from file a to file h.
pub const HOME_ROW: [Kind; 8] =
    [Kind::Rook, Kind::Knight, Kind::Bishop, Kind::Queen, Kind::King, Kind::Bishop, Kind::Knight, Kind::Rook];

impl Kind {
    pub const ALL: [Kind; 5] = [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

    /// How many of this kind a full army has.
    pub fn in_full_army(self) -> usize {
        HOME_ROW.iter().filter(|&&kind| kind == self).count()
    }

    /// The kind's name in the artwork.
    pub fn code(self) -> &'static str {
        ["king", "queen", "rook", "bishop", "knight"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: Side,
    pub kind: Kind,
}

impl Piece {
    /// The FEN letter: capitals for White.
    pub fn letter(self) -> char {
        let letters = if self.side == Side::White { b"KQRBN" } else { b"kqrbn" };
        letters[self.kind as usize].into()
    }

    pub fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Kind::ALL.into_iter().map(|kind| Piece { side, kind }).find(|piece| piece.letter() == letter)
    }

    /// The piece that is home on `square`, if any is.
    pub fn living_on(square: Square) -> Option<Piece> {
        HOME_ROW.get(usize::from(square.cell())).map(|&kind| Piece { side: square.half(), kind })
    }

    pub fn is_home_on(self, square: Square) -> bool {
        Piece::living_on(square) == Some(self)
    }
}
