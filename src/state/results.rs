//! A player's best results, and how the current run through the variants went.

use crate::core::Variant;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(Vec<Best>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub name: String,
    pub stars: u8,
    pub moves: usize,
}

impl Results {
    pub fn best(&self, name: &str) -> Option<&Best> {
        self.0.iter().find(|best| best.name == name)
    }

    /// 0 for what was never finished.
    pub fn stars(&self, name: &str) -> u8 {
        self.best(name).map_or(0, |best| best.stars)
    }

    /// Keeps the most stars and the fewest moves.
    pub fn add(&mut self, result: Best) {
        match self.0.iter_mut().find(|best| best.name == result.name) {
            Some(best) => (best.stars, best.moves) = (best.stars.max(result.stars), best.moves.min(result.moves)),
            None => self.0.push(result),
        }
    }

    pub fn are_possible(&self) -> bool {
        self.0.iter().all(|best| (1..=3).contains(&best.stars))
    }
}

/// The last finished game of each variant, for the closing screen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Series(Vec<Finished>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    pub variant: usize,
    /// The value of `data-result`.
    pub result: String,
    pub white: usize,
    pub black: usize,
    /// 0 where none are given.
    pub stars: u8,
}

impl Series {
    pub fn of(&self, variant: Variant) -> Option<&Finished> {
        self.0.iter().find(|finished| finished.variant == variant.number())
    }

    pub fn add(&mut self, finished: Finished) {
        self.0.retain(|earlier| earlier.variant != finished.variant);
        self.0.push(finished);
    }
}
