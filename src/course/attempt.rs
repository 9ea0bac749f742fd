//! A task as it is set, and as it is being played.

use super::Task;
use crate::exercises::{Action, Feedback, Play};
use crate::model::{Players, Record, Seating, Slip, Terms};
use serde_json::Value;

/// A task and the terms on which to play it: what a link names.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Assignment {
    pub task: Task,
    pub terms: Terms,
    /// Its place in a link's own list, which may hold a task more than once.
    pub place: Option<usize>,
    /// It came from a link with moves, so it is somebody else's: the device doesn't keep it, and it earns no stars.
    pub is_replay: bool,
}

impl Assignment {
    pub fn new(task: Task, terms: Terms) -> Assignment {
        Assignment { task, terms, place: None, is_replay: false }
    }

    /// A step, a rung and a challenge say for themselves who plays. Only the time and the help are the link's.
    pub fn terms_in_force(&self) -> Terms {
        let limits = Terms { seconds: self.terms.seconds, hints: self.terms.hints, ..Terms::default() };
        match (self.task.step(), self.task.fixed_side()) {
            (Some(step), _) => Terms { players: step.activity().players(), ..limits },
            (_, Some(side)) => Terms { players: Players::Computer, side, ..limits },
            _ => self.terms,
        }
    }

    /// Who plays what, for a task that is a position.
    pub fn seating(&self) -> Option<Seating> {
        self.task.position().map(|position| self.terms_in_force().seat(position))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub assignment: Assignment,
    pub play: Play,
    pub slips: Vec<Slip>,
}

/// An attempt off the board. Its progress is replayed through the rules only when it is opened, since that may take a
/// search for par.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedAttempt {
    pub assignment: Assignment,
    /// What its exercise saves.
    pub progress: Value,
    pub slips: Vec<Slip>,
    pub has_ended: bool,
}

impl Attempt {
    pub fn start(assignment: Assignment, seed: u32) -> Attempt {
        let play = Play::start(assignment.task.spec(), assignment.terms_in_force(), seed);
        Attempt { assignment, play, slips: Vec::new() }
    }

    /// Slips belong to one game, so they go when the players set up another after its end.
    pub fn act(&mut self, action: Action, feedback: &mut Feedback) {
        let had_ended = self.has_ended();
        self.play.act(action, feedback);
        if had_ended && !self.is_touched() {
            self.slips.clear();
        }
    }

    pub fn save(&self) -> SavedAttempt {
        let (progress, slips) = (self.play.save(), self.slips.clone());
        SavedAttempt { assignment: self.assignment, progress, slips, has_ended: self.has_ended() }
    }

    /// It comes back with nothing in hand and its clock stopped. `None` for progress that the rules don't allow.
    pub fn resume(SavedAttempt { assignment, progress, slips, .. }: SavedAttempt) -> Option<Attempt> {
        let play = Play::resume(assignment.task.spec(), assignment.terms_in_force(), progress)?;
        Some(Attempt { assignment, play, slips })
    }

    /// Goes on under other terms with no move lost, and says whether it could. Only a race can.
    pub fn adapt(&mut self, terms: Terms) -> bool {
        let in_force = Assignment { terms, ..self.assignment }.terms_in_force();
        let has_adapted =
            self.assignment.task.has_position() && self.play.race_mut().is_some_and(|race| race.adapt(in_force));
        if has_adapted {
            self.assignment.terms = terms;
        }
        has_adapted
    }

    pub fn has_ended(&self) -> bool {
        self.play.score().is_some()
    }

    pub fn is_touched(&self) -> bool {
        self.play.status().is_touched
    }

    /// Its moves, where a link can carry them.
    pub fn record(&self) -> Option<Record> {
        self.play.race().map(|race| race.record()).filter(|_| self.assignment.task.has_position())
    }

    /// Whether it is a finished game of the player's own, which a link can carry.
    pub fn can_be_sent(&self) -> bool {
        let has_moves = || self.record().is_some_and(|record| !record.game.moves().is_empty());
        let is_challenge = matches!(self.assignment.task, Task::Challenge(_));
        !self.assignment.is_replay && !is_challenge && self.has_ended() && has_moves()
    }
}
