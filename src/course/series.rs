//! How the current run through the variants went, for the closing screen.

use super::Variant;
use crate::host::GameResult;
use serde::{Deserialize, Serialize};

/// The last finished game of each variant.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Series(Vec<Finished>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub variant: usize,
    pub result: GameResult,
    pub white: usize,
    pub black: usize,
    /// 0 where none are given.
    pub stars: u8,
}

impl Series {
    pub fn of(&self, variant: Variant) -> Option<Finished> {
        self.0.iter().copied().find(|finished| finished.variant == variant.number())
    }

    pub fn add(&mut self, finished: Finished) {
        self.0.retain(|earlier| earlier.variant != finished.variant);
        self.0.push(finished);
    }
}
