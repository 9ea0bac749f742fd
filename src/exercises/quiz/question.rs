//! What every question offers, whether it is answered on the board or by a picture.

use super::{Capture, Pick, Spot};
use crate::components::{Marks, Standing};
use crate::core::{Piece, Place, Setup, Side, Square};
use crate::i18n::{Texts, Words};
use crate::model::Slip;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Spot(Spot),
    Pick(Pick),
    Capture(Capture),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Square(Square),
    Piece(Piece),
    Name(Place),
    Board {
        is_turned: bool,
    },
    /// White's row, in which the pieces of two files may be swapped.
    Row {
        swapped: Option<(u8, u8)>,
    },
}

/// What the board shows.
#[derive(Default)]
pub struct Scene {
    pub pieces: Vec<Standing>,
    pub marks: Marks,
}

pub trait Asks {
    fn sentence(&self, texts: &Texts) -> Words;
    fn right_answers(&self) -> Vec<Answer>;
    /// How many of them must be given.
    fn needed(&self) -> usize {
        self.right_answers().len()
    }
    /// Why an answer is wrong. `None` for a press that is no answer at all.
    fn correction(&self, wrong: Answer, texts: &Texts) -> Option<Words>;
    fn slip(&self, wrong: Answer) -> Option<Slip>;
    /// Whether it needs Black's half too.
    fn needs_whole_board(&self) -> bool;
    /// With the right answers given so far, and the wrong one just given.
    fn scene(&self, found: &[Answer], wrong: Option<Answer>) -> Scene;
}

impl Question {
    pub(super) fn asks(&self) -> &dyn Asks {
        match self {
            Question::Spot(spot) => spot,
            Question::Pick(pick) => pick,
            Question::Capture(capture) => capture,
        }
    }

    /// Turned over from left to right.
    pub fn mirrored(self) -> Question {
        use Question::{Pick as P, Spot as S};
        match self {
            S(Spot::BishopsHome(from)) => S(Spot::BishopsHome(from.across())),
            S(Spot::Reach { kind, from, is_aided }) => S(Spot::Reach { kind, from: from.across(), is_aided }),
            S(Spot::Takes { kind, from, among }) => {
                S(Spot::Takes { kind, from: from.across(), among: among.iter().map(Square::across).collect() })
            }
            S(Spot::Swapped { side, files: (one, other), is_aided }) => {
                S(Spot::Swapped { side, files: (7 - one, 7 - other), is_aided })
            }
            S(Spot::Find { place, is_aided }) => S(Spot::Find { place: place.opposite(), is_aided }),
            P(Pick::Name(place)) => P(Pick::Name(place.opposite())),
            P(Pick::Missing { side, file, is_aided }) => P(Pick::Missing { side, file: 7 - file, is_aided }),
            P(Pick::Mover { kind, from, among }) => P(Pick::Mover { kind, from: from.across(), among }),
            P(Pick::Row(one, other)) => P(Pick::Row(7 - one, 7 - other)),
            Question::Capture(capture) => Question::Capture(Capture { is_mirrored: !capture.is_mirrored, ..capture }),
            S(Spot::Home(_)) | P(Pick::Lies(_)) => self,
        }
    }

    /// Its kind of exercise.
    pub fn kind(self) -> &'static str {
        if let Question::Pick(_) = self { "pick" } else { "spot" }
    }
}

impl Answer {
    pub fn square(self) -> Option<Square> {
        if let Answer::Square(square) = self { Some(square) } else { None }
    }

    pub fn label(self, texts: &Texts) -> String {
        match self {
            Answer::Square(square) => square.to_string(),
            Answer::Piece(piece) => (texts.chess.piece)(piece).into(),
            Answer::Name(place) => place.to_string(),
            Answer::Board { is_turned } => (texts.quiz.board)(is_turned).into(),
            Answer::Row { swapped } => {
                let row = Setup::row(Side::White, swapped);
                row.pieces().map(|(_, piece)| texts.chess.kinds[piece.kind]).collect::<Vec<_>>().join(", ")
            }
        }
    }
}
