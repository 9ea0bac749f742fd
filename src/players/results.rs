//! A player's best result at each task.

use crate::course::Task;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Results(Vec<Best>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    /// The task's id.
    pub name: String,
    pub stars: u8,
    pub moves: usize,
}

impl Results {
    pub fn best(&self, task: Task) -> Option<&Best> {
        let id = task.to_string();
        self.0.iter().find(|best| best.name == id)
    }

    /// 0 for what was never finished.
    pub fn stars(&self, task: Task) -> u8 {
        self.best(task).map_or(0, |best| best.stars)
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
