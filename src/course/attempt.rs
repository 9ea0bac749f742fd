//! A task as it is set, and as it is being played.

use super::Task;
use crate::exercises::{Play, Record, Seating, Slip, Terms};
use crate::storage::StoredAttempt;
use serde::{Deserialize, Serialize};

/// A task and the terms on which to play it: what a link names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Assignment {
    pub task: Task,
    pub terms: Terms,
    /// Its place in a link's own list, which may hold a task more than once.
    pub place: Option<usize>,
}

impl Assignment {
    pub fn new(task: Task, terms: Terms) -> Assignment {
        Assignment { task, terms, place: None }
    }

    /// A step says for itself who plays it. Only the time and the help are the link's.
    pub fn terms_in_force(&self) -> Terms {
        let Terms { seconds, hints, .. } = self.terms;
        self.task.step().map_or(self.terms, |step| Terms {
            players: step.work().players(),
            seconds,
            hints,
            ..Terms::default()
        })
    }

    /// Who plays what, for a task that is a position.
    pub fn seating(&self) -> Option<Seating> {
        self.task.position().map(|position| self.terms.seat(position))
    }

    /// Whether both have one place to wait at while half done: in a link's list, or on the path's map.
    pub fn waits_with(self, other: Assignment) -> bool {
        self.place == other.place && (self.place.is_some() || (self.task.step().is_some() && self.task == other.task))
    }

    /// Whether this is what `link` names. Where the link leaves help open, the players may have switched it.
    pub fn is_same_game(self, link: Assignment) -> bool {
        let hints = link.terms.hints.and(self.terms.hints);
        String::from(Assignment { terms: Terms { hints, ..self.terms }, ..self }) == String::from(link)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredAttempt", try_from = "StoredAttempt")]
pub struct Attempt {
    pub assignment: Assignment,
    pub play: Play,
    pub slips: Vec<Slip>,
    /// It came from a link with moves, so it is somebody else's: it is not saved and earns no stars here.
    pub is_replay: bool,
}

impl Attempt {
    pub fn start(assignment: Assignment, seed: u32) -> Attempt {
        let play = Play::start(assignment.task.spec(), assignment.terms_in_force(), seed);
        Attempt { assignment, play, slips: Vec::new(), is_replay: false }
    }

    /// The attempt as it would be after a reload: with nothing in hand, and its clock stopped.
    pub fn put_aside(self) -> Attempt {
        StoredAttempt::from(self.clone()).try_into().unwrap_or(self)
    }

    /// Turns into another assignment with no work lost, if the exercise can. A course's task stays in its place.
    pub fn adapt(&mut self, assignment: Assignment) -> bool {
        let has_adapted = ![self.assignment, assignment].iter().any(|it| it.task.is_on_path())
            && self.assignment.place == assignment.place
            && self.play.adapt(assignment.task.spec(), assignment.terms);
        if has_adapted {
            self.assignment = assignment;
        }
        has_adapted
    }

    pub fn is_touched(&self) -> bool {
        self.play.status().is_touched
    }

    /// Its moves, where a link can carry them.
    pub fn record(&self) -> Option<Record> {
        self.play.record().filter(|_| self.assignment.task.has_position())
    }

    /// Whether it is a finished game of the player's own, which a link can carry.
    pub fn can_be_sent(&self) -> bool {
        let has_moves = || self.record().is_some_and(|record| !record.game.moves().is_empty());
        !self.is_replay && self.play.score().is_some() && has_moves()
    }

    /// Whether it is in progress, and has a place to wait at.
    pub fn is_half_done_task(&self) -> bool {
        self.assignment.waits_with(self.assignment) && self.is_in_progress()
    }

    pub fn is_finished_lesson(&self) -> bool {
        self.assignment.task.is_lesson() && self.play.score().is_some()
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_touched() && self.play.score().is_none()
    }
}
