//! What is being played at one address: the attempt on the board, and those that a player can go back to.

use super::{Assignment, Attempt, Course, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub current: Attempt,
    /// The attempt that a new one took the place of. It is on offer until the next move.
    pub replaced: Option<Attempt>,
    /// The last attempt at each other kind of exercise.
    waiting: Vec<Attempt>,
}

/// Where the button at the end of an attempt leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    /// The next of its course.
    Task(Task),
    Random,
    Again,
    BackToGame,
    /// The site's next game, or our own where it names none.
    Game,
}

impl Sitting {
    pub fn new(current: Attempt) -> Sitting {
        Sitting { current, replaced: None, waiting: Vec::new() }
    }

    pub fn next(&self) -> Next {
        let task = self.current.assignment.task;
        match (Course::of(task).and_then(|course| course.after(task)), task) {
            (Some(next), _) => Next::Task(next),
            (None, Task::Variant(_)) => Next::Game,
            (None, Task::Random(_)) => Next::Random,
            (None, Task::Position(_) | Task::Lesson(_)) => Next::Again,
            (None, Task::Own { .. }) => Next::BackToGame,
        }
    }

    /// The attempt at a position: the current one, or the one that waits.
    pub fn game(&self) -> Option<&Attempt> {
        [&self.current].into_iter().chain(&self.waiting).find(|attempt| attempt.assignment.task.position().is_some())
    }

    /// What the menu's choices and the teacher's tools start from.
    pub fn game_assignment(&self) -> Assignment {
        self.game().map_or(Assignment { task: Task::default(), ..self.current.assignment }, |game| game.assignment)
    }

    /// Takes what was played from a link before, now that the link has been opened again. Its own task goes on if it is
    /// in progress, as does anything at a bare address. Whatever else was played is offered.
    pub fn take_up(&mut self, earlier: Sitting, is_bare: bool) {
        let is_wanted = |attempt: &Attempt| {
            let is_own = attempt.assignment.is_same_game(self.current.assignment) && !self.current.is_replay;
            attempt.is_in_progress() && is_own
        };
        if is_wanted(&earlier.current) || (is_bare && earlier.current.is_in_progress()) {
            *self = earlier;
            return;
        }
        let mut attempts: Vec<Attempt> =
            [earlier.current].into_iter().chain(earlier.replaced).chain(earlier.waiting).collect();
        let own = attempts.iter().position(is_wanted).map(|index| attempts.remove(index));
        self.current = own.unwrap_or(self.current.clone());
        attempts.retain(|attempt| attempt.is_touched() || !attempt.series.is_empty());
        // Of equals the most recent is offered. What is in progress at another exercise waits until that is opened.
        let worth = |it: &Attempt| (it.is_in_progress(), it.play.is_same_kind(&self.current.play), it.is_touched());
        let best = (0..attempts.len()).rev().max_by_key(|&index| worth(&attempts[index]));
        self.replaced = best.map(|index| attempts.remove(index));
        for attempt in attempts.into_iter().filter(Attempt::is_in_progress) {
            if !self.waiting.iter().chain([&self.current]).any(|other| other.play.is_same_kind(&attempt.play)) {
                self.waiting.push(attempt);
            }
        }
    }

    /// The new attempt goes on with the game's series.
    pub fn begin(&mut self, mut attempt: Attempt) {
        attempt.series = self.game().map(|game| game.series.clone()).unwrap_or_default();
        // An untouched attempt leaves the offer as it is, so a second press of Restart loses nothing.
        if let Some(earlier) = self.put_on_board(attempt).filter(Attempt::is_touched) {
            self.replaced = Some(earlier.put_aside());
        }
    }

    /// Goes on with the attempt of the same kind where that can take the assignment, and says whether it could.
    pub fn adapt(&mut self, assignment: Assignment) -> bool {
        let adapted = |attempt: &Attempt| {
            let mut attempt = attempt.clone();
            attempt.adapt(assignment).then_some(attempt)
        };
        let found = [&self.current].into_iter().chain(&self.waiting).find_map(adapted);
        found.map(|attempt| self.put_on_board(attempt)).is_some()
    }

    /// Swaps the attempt on offer with the one in its place, and says whether there was one.
    pub fn bring_back(&mut self) -> bool {
        let Some(attempt) = self.replaced.take() else { return false };
        self.replaced = self.put_on_board(attempt).filter(Attempt::is_touched).map(Attempt::put_aside);
        true
    }

    /// Says whether a game was there to go back to.
    pub fn back_to_game(&mut self) -> bool {
        self.game().cloned().map(|game| self.put_on_board(game)).is_some()
    }

    /// The sitting without the games of others, which a device doesn't keep.
    pub fn own_part(&self) -> Option<Sitting> {
        let is_own = |attempt: &Attempt| !attempt.is_replay;
        Some(Sitting {
            current: Some(self.current.clone()).filter(is_own)?,
            replaced: self.replaced.clone().filter(is_own),
            waiting: self.waiting.iter().filter(|attempt| is_own(attempt)).cloned().collect(),
        })
    }

    /// Returns the attempt of the same kind that this one takes the place of.
    fn put_on_board(&mut self, attempt: Attempt) -> Option<Attempt> {
        let earlier = std::mem::replace(&mut self.current, attempt);
        if earlier.play.is_same_kind(&self.current.play) {
            return Some(earlier);
        }
        self.waiting.push(earlier.put_aside());
        self.waiting.extract_if(.., |waiting| waiting.play.is_same_kind(&self.current.play)).next()
    }
}
