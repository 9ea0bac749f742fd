//! The numbered starts.

use super::Position;

/// The sides differ, since from mirrored starts Black would draw by copying, but their par is the same.
const STARTS: &[&str] = &[
    "rkbbqnnr/8/8/8/8/8/8/RNKNQBBR",
    "rnrnqkbb/8/8/8/8/8/8/BRQKRBNN",
    "qkrnnrbb/8/8/8/8/8/8/NBNRBRKQ",
    "8/1qbk4/b2n3n/5rr1/3N2B1/2N1B2R/K2R2Q1/8",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Variant {
    number: usize,
    position: Position,
}

impl Variant {
    pub const COUNT: usize = STARTS.len();

    pub fn numbered(number: usize) -> Option<Variant> {
        let fen = STARTS.get(number.checked_sub(1)?)?;
        Some(Variant { number, position: Position::from_fen(fen).ok()? })
    }

    pub fn first() -> Variant {
        Variant::numbered(1).expect("the tests read every variant")
    }

    pub fn all() -> impl Iterator<Item = Variant> {
        (1..=Variant::COUNT).filter_map(Variant::numbered)
    }

    pub fn number(self) -> usize {
        self.number
    }

    pub fn next(self) -> Option<Variant> {
        Variant::numbered(self.number + 1)
    }

    pub fn position(self) -> Position {
        self.position
    }
}
