//! The words that each language gives the questions.

use crate::core::{Kind, Piece, Place};
use crate::i18n::Text;

pub struct QuizTexts {
    pub home: fn(piece: Piece) -> String,
    pub two_homes: Text,
    pub bishops_home: Text,
    pub find: fn(place: Place) -> String,
    /// What a press has found instead, or what was to be named.
    pub that_is: fn(place: Place) -> String,
    pub swapped: Text,
    pub stands_well: fn(piece: Piece) -> String,
    pub reach: fn(kind: Kind) -> String,
    pub missing: Text,
    pub mover: Text,
    pub name: Text,
    pub not_named: fn(chosen: Place) -> String,
    pub lies: Text,
    pub light_corner: Text,
    /// Tells a screen reader's user how a board lies.
    pub board: fn(is_turned: bool) -> Text,
    pub row: Text,
    pub choices: Text,
    pub hint: fn(answer: &str) -> String,
    pub right: Text,
    /// How many answers the question still needs.
    pub more: fn(count: usize) -> String,
    /// Before a list of the squares that have one.
    pub dots: Text,
    pub done: fn(mistakes: usize) -> Text,
}
