//! What the small pictures of a board share: where a square lies in one, and how squares and pieces are drawn.

use super::art::sprite;
use crate::core::{Setup, Square};
use std::ops::Range;
use yew::prelude::*;

/// A square's size in the drawing, which is a piece's too.
pub const SIZE: i32 = 100;

/// Holds the ranks that show, as White sees them.
pub struct Sketch(pub Range<u8>);

impl Sketch {
    pub fn height(&self) -> i32 {
        self.0.len() as i32 * SIZE
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> {
        Square::all().filter(|square| self.0.contains(&square.rank()))
    }

    /// Its top left one.
    pub fn corner(&self, square: Square) -> (i32, i32) {
        (i32::from(square.file()) * SIZE, i32::from(self.0.end - 1 - square.rank()) * SIZE)
    }

    /// All the chosen squares as one path, which keeps a page of diagrams quick to draw.
    pub fn outline(&self, is_chosen: &dyn Fn(Square) -> bool) -> String {
        let corners = self.squares().filter(|&square| is_chosen(square)).map(|square| self.corner(square));
        corners.map(|(x, y)| format!("M{x} {y}h{SIZE}v{SIZE}H{x}z")).collect()
    }

    pub fn pieces(&self, setup: &Setup) -> Html {
        let drawn =
            |square| setup[square].map(|piece| sprite(piece.kind.into(), piece.side, Some(self.corner(square))));
        self.squares().filter_map(drawn).collect()
    }
}
