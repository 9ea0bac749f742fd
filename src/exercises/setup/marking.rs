//! Marks a starting position that was set up from memory.

use crate::core::{Kind, Piece, Setup, Square, is_royal_swap};
use crate::i18n::Texts;

/// The rule that a misplaced piece breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrokenRule {
    /// It is not on its side's back rank.
    BackRank,
    /// The king and the queen have changed places.
    QueenOnHerColour,
    /// It is on the back rank, but not where its kind lives.
    HomeOf(Kind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub square: Square,
    pub piece: Piece,
    pub rule: BrokenRule,
}

impl Mistake {
    pub fn describe(self, texts: &Texts) -> String {
        let words = &texts.setup;
        let rule = match self.rule {
            BrokenRule::BackRank => words.back_rank[self.piece.side],
            BrokenRule::QueenOnHerColour => words.queen_on_her_colour,
            BrokenRule::HomeOf(kind) => words.where_it_lives[kind],
        };
        (words.mistake)(self.piece, self.square, rule)
    }
}

pub fn mistakes(setup: &Setup) -> Vec<Mistake> {
    let rule_broken = |square: Square, piece: Piece| {
        if Piece::living_on(square).is_none_or(|owner| owner.side != piece.side) {
            BrokenRule::BackRank
        } else if is_royal_swap(piece, square) {
            BrokenRule::QueenOnHerColour
        } else {
            BrokenRule::HomeOf(piece.kind)
        }
    };
    let misplaced = setup.pieces().filter(|&(square, piece)| !piece.is_home_on(square));
    misplaced.map(|(square, piece)| Mistake { square, piece, rule: rule_broken(square, piece) }).collect()
}
