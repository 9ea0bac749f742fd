//! The pieces, and the order in which they start a game of chess.

use super::{Side, Square};
use std::ops::Index;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// As text, a kind is its name in the artwork.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    King,
    Queen,
    Rook,
    Bishop,
    Knight,
    /// The race has none. Only a real game's start does.
    Pawn,
}

/// Who stands on the back rank, from file a to file h.
pub const HOME_ROW: [Kind; 8] =
    [Kind::Rook, Kind::Knight, Kind::Bishop, Kind::Queen, Kind::King, Kind::Bishop, Kind::Knight, Kind::Rook];

impl Kind {
    /// Those that the race is played with.
    pub const OF_BACK_RANK: [Kind; 5] = [Kind::King, Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight];

    /// How many of this kind a full army has.
    pub fn in_full_army(self) -> usize {
        if self == Kind::Pawn { HOME_ROW.len() } else { HOME_ROW.iter().filter(|&&kind| kind == self).count() }
    }
}

/// A value for each kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByKind<T> {
    pub king: T,
    pub queen: T,
    pub rook: T,
    pub bishop: T,
    pub knight: T,
    pub pawn: T,
}

impl<T> Index<Kind> for ByKind<T> {
    type Output = T;

    fn index(&self, kind: Kind) -> &T {
        match kind {
            Kind::King => &self.king,
            Kind::Queen => &self.queen,
            Kind::Rook => &self.rook,
            Kind::Bishop => &self.bishop,
            Kind::Knight => &self.knight,
            Kind::Pawn => &self.pawn,
        }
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
        let letter = ByKind { king: 'k', queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' }[self.kind];
        if self.side == Side::White { letter.to_ascii_uppercase() } else { letter }
    }

    pub fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Kind::iter().map(|kind| Piece { side, kind }).find(|piece| piece.letter() == letter)
    }

    /// The piece that is home on `square`, if any is.
    pub fn living_on(square: Square) -> Option<Piece> {
        let pawn = matches!(square.rank(), 1 | 6).then_some(Kind::Pawn);
        square.cell().owner().or(pawn).map(|kind| Piece { side: square.half(), kind })
    }

    pub fn is_home_on(self, square: Square) -> bool {
        Piece::living_on(square) == Some(self)
    }

    /// The squares on which a piece like this starts a game, from file a on.
    pub fn homes(self) -> impl Iterator<Item = Square> {
        Square::all().filter(move |&square| self.is_home_on(square))
    }
}

/// A side's home on a file, and who lives there.
pub fn home_on_file(side: Side, file: u8) -> (Square, Piece) {
    (Square::new(file, if side == Side::White { 0 } else { 7 }), Piece { side, kind: HOME_ROW[usize::from(file)] })
}
