//! What a player does on a board or a tray, whether by finger, mouse or key.

use crate::core::{Piece, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Square),
    /// The held piece was dragged to this square.
    Drop(Square),
    LetGo,
    /// The held piece was dragged to a tray.
    PutAway,
    /// Takes a piece or the eraser from a tray.
    Take(Held),
}

impl Input {
    /// The square that it points at, unless that only puts the piece in hand back.
    pub fn target(self, held: Option<Square>) -> Option<Square> {
        match self {
            Input::Press(square) | Input::Drop(square) if held != Some(square) => Some(square),
            _ => None,
        }
    }
}

/// What is in hand where pieces are placed freely.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    FromTray(Piece),
    FromBoard(Square),
    Eraser,
}
