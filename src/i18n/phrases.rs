//! Sentences about the core's values, built the same way in every language.

use super::{Texts, fill};
use crate::core::memory::{BrokenRule, Mistake};
use crate::core::{FenError, Kind, Move, Piece, Position, PositionError, Refusal, Side, Square};
use crate::lessons::{Lesson, Topic};

impl Texts {
    pub fn side(&self, side: Side) -> &'static str {
        self.chess.sides[side as usize]
    }

    pub fn side_label(&self, side: Side) -> &'static str {
        self.chess.side_labels[side as usize]
    }

    pub fn piece(&self, piece: Piece) -> &'static str {
        let names = if piece.side == Side::White { &self.chess.white_pieces } else { &self.chess.black_pieces };
        names[piece.kind as usize]
    }

    pub fn lesson(&self, lesson: Lesson) -> Topic {
        self.lessons[lesson.number() - 1]
    }

    /// The form of a noun that follows `count`.
    pub fn noun(&self, count: usize, forms: &[&'static str; 3]) -> &'static str {
        forms[(self.plural)(count)]
    }

    pub fn counted(&self, count: usize, forms: &[&'static str; 3]) -> String {
        format!("{count} {}", self.noun(count, forms))
    }

    pub fn moves(&self, count: usize) -> String {
        self.counted(count, &self.chess.moves)
    }

    pub fn stars(&self, count: u8) -> String {
        self.counted(count.into(), &self.chess.stars)
    }

    /// A move made in `position`, like `Cb1–c3`.
    pub fn notation(&self, position: Position, Move { from, to }: Move) -> String {
        let letter = position.piece_on(from).map_or("", |piece| self.chess.letters[piece.kind as usize]);
        format!("{letter}{from}–{to}")
    }

    pub fn refusal(&self, refusal: Refusal) -> String {
        let words = &self.refusals;
        match refusal {
            Refusal::GameOver => words.game_over.into(),
            Refusal::NoPiece => words.no_piece.into(),
            Refusal::NotYourTurn(side) => fill(words.not_your_turn, &[&self.side(side)]),
            Refusal::Finished(side) => fill(words.finished, &[&self.side(side)]),
            Refusal::OtherHalf => words.other_half.into(),
            Refusal::OtherBishopsHome(own) => fill(words.other_bishops_home, &[&own]),
            Refusal::NotHowItMoves(kind) => self.chess.how_it_moves[kind as usize].into(),
            Refusal::Taken => words.taken.into(),
            Refusal::Blocked => words.blocked.into(),
        }
    }

    /// For a king or a queen that stands on the other's home.
    pub fn royal_swap(&self, Piece { side, kind }: Piece) -> String {
        match kind {
            Kind::Queen => fill(self.chess.queen_slip[side as usize], &[&Square::of_cell(side, 3)]),
            _ => fill(self.chess.king_slip, &[&Square::of_cell(side, 4)]),
        }
    }

    pub fn mistake(&self, Mistake { square, piece, rule }: Mistake) -> String {
        let rule = match rule {
            BrokenRule::BackRank => self.chess.back_rank[piece.side as usize],
            BrokenRule::QueenOnHerColour => self.chess.queen_on_her_colour,
            BrokenRule::HomeOf(kind) => self.chess.where_it_lives[kind as usize],
        };
        fill(self.memory.mistake, &[&self.piece(piece), &square, &rule])
    }

    pub fn position_error(&self, error: PositionError) -> String {
        let words = &self.problems;
        match error {
            PositionError::Fen(FenError::RankCount { found, expected }) => fill(words.rank_count, &[&found, &expected]),
            PositionError::Fen(FenError::RankLength(rank)) => fill(words.rank_length, &[&rank]),
            PositionError::Fen(FenError::Letter(letter)) => fill(words.letter, &[&letter]),
            PositionError::Fen(FenError::Pawn) => words.pawn.into(),
            PositionError::TooMany(piece) => fill(self.chess.too_many[piece.kind as usize], &[&self.side(piece.side)]),
            PositionError::WrongHalf(piece, square) => fill(words.wrong_half, &[&self.piece(piece), &square]),
            PositionError::BishopsOnOneColour(side) => fill(words.bishops_on_one_colour, &[&self.side(side)]),
            PositionError::NoPieces => words.no_pieces.into(),
            PositionError::AllHome => words.all_home.into(),
        }
    }
}
