//! What comes of a press, in a game or on a board where pieces are placed freely.

use crate::core::{Move, Piece, Refusal, Square};
use crate::i18n::Texts;

/// What came of an input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    PickedUp(Piece, Square),
    LetGo,
    Moved(Piece, Move),
    Placed(Piece, Square),
    Removed(Piece),
    Refused(Remark),
    Hinted,
    TookBack,
    Paused,
    Resumed,
}

/// What a press on the board has to teach.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    RoyalSwap(Piece),
    Paused,
    ComputersTurn,
    ComputersPiece,
    TakeFromTray,
}

impl Remark {
    pub fn describe(self, texts: &Texts) -> String {
        match self {
            Remark::Refused(refusal) => texts.refusal(refusal),
            Remark::RoyalSwap(piece) => texts.royal_swap(piece),
            Remark::Paused => texts.play.paused.into(),
            Remark::ComputersTurn => texts.refusals.computers_turn.into(),
            Remark::ComputersPiece => texts.refusals.computers_piece.into(),
            Remark::TakeFromTray => texts.memory.take_from_tray.into(),
        }
    }
}
