//! How a run through the variants has gone, for the closing screen.

use super::Task;
use crate::core::Side;
use crate::exercises::Players;
use crate::host::GameResult;
use serde::{Deserialize, Serialize};

/// The last finished game of each task, for each way to play it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Series(Vec<Finished>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// The task's id.
    pub task: String,
    pub players: Players,
    /// The side of a lone child, where it is known.
    pub child: Option<Side>,
    pub result: GameResult,
    pub on_time: bool,
    pub white: usize,
    pub black: usize,
    /// 0 where none are given.
    pub stars: u8,
}

impl Series {
    pub fn of(&self, task: Task, players: Players) -> Option<&Finished> {
        let id = task.to_string();
        self.0.iter().find(|finished| finished.task == id && finished.players == players)
    }

    pub fn add(&mut self, finished: Finished) {
        self.0.retain(|earlier| (&earlier.task, earlier.players) != (&finished.task, finished.players));
        self.0.push(finished);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
