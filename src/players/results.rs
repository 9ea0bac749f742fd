//! A player's result at each task.

use crate::course::Task;
use crate::exercises::Slip;
use serde::{Deserialize, Serialize};

/// By the tasks' ids, among which may be some that this release doesn't know.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results(Vec<(String, Best)>);

/// The most stars and the fewest moves, with the date and the slips of the latest finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub moves: usize,
    /// Seconds since 1970, where it is known.
    pub date: Option<u64>,
    #[serde(default)]
    pub slips: Vec<Slip>,
}

impl Best {
    pub fn is_possible(&self) -> bool {
        (1..=3).contains(&self.stars)
    }

    /// This result, merged with what was there before it.
    pub fn after(self, earlier: Option<&Best>) -> Best {
        let Some(earlier) = earlier.filter(|earlier| earlier.is_possible()) else { return self };
        let (stars, moves) = (self.stars.max(earlier.stars), self.moves.min(earlier.moves));
        Best { stars, moves, ..if self.date.is_some() { self } else { earlier.clone() } }
    }
}

impl Results {
    pub fn best(&self, task: Task) -> Option<&Best> {
        let id = task.to_string();
        self.0.iter().find(|(other, _)| *other == id).map(|(_, best)| best)
    }

    /// 0 for what was never finished.
    pub fn stars(&self, task: Task) -> u8 {
        self.best(task).map_or(0, |best| best.stars)
    }

    pub fn add(&mut self, id: &str, result: Best) {
        match self.0.iter_mut().find(|(other, _)| other == id) {
            Some((_, best)) => *best = result.after(Some(best)),
            None => self.0.push((id.into(), result)),
        }
    }
}
