//! The words that each language gives the gathering of apples.

use crate::core::{Piece, Square};
use crate::i18n::Text;

pub struct CollectTexts {
    /// For a screen reader. `apples` is a list of squares.
    pub scene: fn(piece: Piece, at: Square, apples: &str) -> String,
    pub gathered: Text,
    pub on_rock: Text,
    pub blocked: Text,
    pub done: fn(moves: usize) -> String,
}
