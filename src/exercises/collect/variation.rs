//! A fresh step like a written one.

use super::Spec;
use crate::core::{Square, Squares};

/// Turned over from left to right, from top to bottom or both, which keeps its par.
pub fn turned(spec: Spec, take: u32) -> Spec {
    let top = if spec.half().is_some() { 3 } else { 7 };
    let turn = |square: Square| {
        let square = if take % 3 == 2 { square } else { square.across() };
        if take % 3 == 1 { square } else { Square::new(square.file(), top - square.rank()) }
    };
    let all = |squares: Squares| squares.iter().map(turn).collect();
    Spec { start: turn(spec.start), apples: all(spec.apples), rocks: all(spec.rocks), ..spec }
}
