//! The words that each language gives the setup exercise.

use crate::core::{ByKind, BySide, Piece, Square};
use crate::i18n::Text;

pub struct SetupTexts {
    pub task: Text,
    pub both: Text,
    pub take_from_tray: Text,
    pub hint: fn(piece: Piece, home: Square) -> String,
    pub check: Text,
    pub missing: fn(count: usize) -> String,
    pub mend: Text,
    pub passed: Text,
    pub side_passed: BySide<Text>,
    /// What the third star takes, after less than the task asks for.
    pub partial: Text,
    /// `rule` is one of the three below.
    pub mistake: fn(piece: Piece, square: Square, rule: &str) -> String,
    pub back_rank: BySide<Text>,
    pub queen_on_her_colour: Text,
    pub where_it_lives: ByKind<Text>,
}
