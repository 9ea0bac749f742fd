//! A task as it is set, and as it is being played.

use super::Task;
use crate::exercises::{Play, Seating, Terms};

/// A task and the terms on which to play it: what a link names.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assignment {
    pub task: Task,
    pub terms: Terms,
}

impl Assignment {
    /// Who plays what, for a task that is a position.
    pub fn seating(&self) -> Option<Seating> {
        self.task.position().map(|position| self.terms.seat(position))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub assignment: Assignment,
    pub play: Play,
    /// It came from a link with moves, so it is somebody else's: it is not saved and earns no stars here.
    pub is_replay: bool,
}

impl Attempt {
    pub fn start(assignment: Assignment, seed: u32) -> Attempt {
        Attempt { assignment, play: Play::start(assignment.task.spec(), assignment.terms, seed), is_replay: false }
    }

    pub fn resume(assignment: Assignment, saved: serde_json::Value) -> Option<Attempt> {
        let play = Play::resume(assignment.task.spec(), assignment.terms, saved)?;
        Some(Attempt { assignment, play, is_replay: false })
    }

    /// The attempt as it would be after a reload: with nothing in hand, and its clock stopped.
    pub fn put_aside(self) -> Attempt {
        Attempt::resume(self.assignment, self.play.save()).map_or(self.clone(), |it| Attempt { play: it.play, ..self })
    }

    /// Turns into another assignment with no work lost, if the exercise can.
    pub fn adapt(&mut self, assignment: Assignment) -> bool {
        let has_adapted = self.play.adapt(assignment.task.spec(), assignment.terms);
        if has_adapted {
            self.assignment = assignment;
        }
        has_adapted
    }

    pub fn is_touched(&self) -> bool {
        self.play.status().is_touched
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_touched() && self.play.score().is_none()
    }
}
