//! One point of a game's rules.

use crate::core::{Setup, Squares};
use std::ops::Range;

/// A sentence or a few, and a board that shows the same.
#[derive(Clone, PartialEq)]
pub struct Fact {
    pub text: &'static str,
    pub setup: Setup,
    pub dots: Squares,
    pub tinted: Squares,
    pub ringed: Squares,
    pub shows_home: bool,
    /// Only the race's board has a half-way line.
    pub is_undivided: bool,
    pub picture: Picture,
}

/// What the rules page has room for.
#[derive(Clone, PartialEq)]
pub enum Picture {
    Ranks(Range<u8>),
    BackRanks,
    Bar,
    Trophy,
    Clock,
    Stars,
    Arrow,
}

impl Picture {
    pub fn is_board(&self) -> bool {
        matches!(self, Picture::Ranks(_) | Picture::BackRanks)
    }
}

/// A heading, and the facts under it.
pub type Section = (&'static str, Vec<Fact>);

impl Fact {
    /// For a game in which pieces cross the whole board.
    pub fn undivided(self) -> Fact {
        Fact { is_undivided: true, ..self }
    }

    pub fn new(text: &'static str, setup: Setup, picture: Picture) -> Fact {
        Fact {
            text,
            setup,
            dots: Squares::NONE,
            tinted: Squares::NONE,
            ringed: Squares::NONE,
            shows_home: false,
            is_undivided: false,
            picture,
        }
    }
}
