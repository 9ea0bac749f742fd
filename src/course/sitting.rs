//! What is being played at one address: the attempt on the board, and those that a player can go back to.

use super::{Assignment, Attempt, Series, Task};
use crate::exercises::Terms;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitting {
    pub current: Attempt,
    /// The attempt that a new one took the place of. It is on offer until the next move.
    pub replaced: Option<Attempt>,
    /// The last attempt at each other kind of exercise.
    waiting: Vec<Attempt>,
    /// The half-done attempts at other tasks of a link's own list, and at other steps.
    #[serde(default)]
    parked: Vec<Attempt>,
    #[serde(default)]
    pub series: Series,
    /// The results that come back with the attempt on offer, where that belongs to an earlier run.
    replaced_series: Option<Series>,
    /// The terms that the players have chosen for a link's own list, in place of the link's.
    pub chosen_terms: Option<Terms>,
}

impl Sitting {
    pub fn new(current: Attempt) -> Sitting {
        Sitting {
            current,
            replaced: None,
            waiting: Vec::new(),
            parked: Vec::new(),
            series: Series::default(),
            replaced_series: None,
            chosen_terms: None,
        }
    }

    /// The attempt at a position: the current one, or the one that waits.
    pub fn game(&self) -> Option<&Attempt> {
        [&self.current].into_iter().chain(&self.waiting).find(|attempt| attempt.assignment.task.has_position())
    }

    /// What the menu's choices and the teacher's tools start from.
    pub fn game_assignment(&self) -> Assignment {
        self.game().map_or(Assignment::new(Task::default(), self.current.assignment.terms), |game| game.assignment)
    }

    /// Takes what was played from a link before, now that the link has been opened again. Its own task goes on if it is
    /// in progress, as does any other that the link `covers`. Whatever else was played is offered.
    pub fn take_up(&mut self, earlier: Sitting, covers: &dyn Fn(Assignment) -> bool) {
        let is_wanted = |attempt: &Attempt| {
            let is_own = attempt.assignment.is_same_game(self.current.assignment) && !self.current.is_replay;
            attempt.is_in_progress() && is_own
        };
        if is_wanted(&earlier.current) || (covers(earlier.current.assignment) && earlier.current.is_in_progress()) {
            *self = earlier;
            return;
        }
        let mut attempts: Vec<Attempt> =
            [earlier.current].into_iter().chain(earlier.replaced).chain(earlier.waiting).collect();
        let own = attempts.iter().position(is_wanted).map(|index| attempts.remove(index));
        self.parked = earlier.parked;
        self.parked.extend(attempts.extract_if(.., |attempt| attempt.is_half_done_task()));
        let has_results = !earlier.series.is_empty();
        match own {
            Some(own) => (self.current, self.series) = (own, earlier.series),
            None => self.replaced_series = Some(earlier.series).filter(|_| has_results).or(earlier.replaced_series),
        }
        attempts.retain(|attempt| attempt.is_touched() || self.replaced_series.is_some());
        // Of equals the most recent is offered. What is in progress at another exercise waits until that is opened.
        let worth = |it: &Attempt| (it.is_in_progress(), it.play.is_same_kind(&self.current.play), it.is_touched());
        let best = (0..attempts.len()).rev().max_by_key(|&index| worth(&attempts[index]));
        self.replaced = best.map(|index| attempts.remove(index));
        for attempt in attempts.into_iter().filter(Attempt::is_in_progress) {
            if !self.waiting.iter().chain([&self.current]).any(|other| other.play.is_same_kind(&attempt.play)) {
                self.waiting.push(attempt);
            }
        }
        self.resume(self.current.assignment);
    }

    pub fn begin(&mut self, attempt: Attempt) {
        // An untouched attempt leaves the offer as it is, so a second press of Restart loses nothing.
        if let Some(earlier) = self.put_on_board(attempt).filter(Attempt::is_touched) {
            (self.replaced, self.replaced_series) = (Some(earlier.put_aside()), None);
        }
    }

    /// Starts a new run. The last one's results stay with the attempt that can be brought back.
    pub fn begin_afresh(&mut self, attempt: Attempt) {
        let last = self.current.clone().put_aside();
        self.put_on_board(attempt);
        if last.is_touched() || !self.series.is_empty() {
            (self.replaced, self.replaced_series) = (Some(last), Some(std::mem::take(&mut self.series)));
        }
        (self.waiting, self.parked, self.chosen_terms) = Default::default();
    }

    /// Takes a course's results as the device or the host has them, whatever was played here before.
    pub fn adopt(&mut self, series: Series) {
        self.series = series;
        // Only a course that has just been begun afresh has an earlier run to go back to.
        if !self.series.is_empty() || self.replaced_series.is_none() {
            self.replaced_series = None;
            self.replaced.take_if(|attempt| !attempt.is_touched());
        }
    }

    /// Call before an attempt of another course begins.
    pub fn leave_course(&mut self) {
        (self.series, self.replaced_series, self.parked, self.chosen_terms) = Default::default();
        for attempt in self.waiting.iter_mut().chain(&mut self.replaced).chain([&mut self.current]) {
            attempt.assignment.place = None;
        }
    }

    pub fn withdraw_offer(&mut self) {
        (self.replaced, self.replaced_series) = (None, None);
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

    /// Goes back to the half-done attempt at a step or at a place in a link's list, and says whether one was there.
    pub fn resume(&mut self, wanted: Assignment) -> bool {
        let attempts = [&self.current].into_iter().chain(&self.waiting).chain(&self.parked);
        let found = attempts.filter(|it| it.is_in_progress()).find(|it| it.assignment.waits_with(wanted)).cloned();
        let is_found = found.is_some();
        if let Some(attempt) = found.filter(|attempt| *attempt != self.current) {
            self.begin(attempt);
        }
        is_found
    }

    /// Swaps the attempt on offer with the one in its place, and says whether there was one.
    pub fn bring_back(&mut self) -> bool {
        let Some(attempt) = self.replaced.take() else { return false };
        self.replaced = self.put_on_board(attempt).filter(Attempt::is_touched).map(Attempt::put_aside);
        let later_series = self.replaced_series.take().map(|series| std::mem::replace(&mut self.series, series));
        self.replaced_series = later_series.filter(|_| self.replaced.is_some());
        true
    }

    /// Says whether a game was there to go back to.
    pub fn back_to_game(&mut self) -> bool {
        self.game().cloned().map(|game| self.put_on_board(game)).is_some()
    }

    /// The sitting without the games of others, which a device doesn't keep.
    pub fn own_part(&self) -> Option<Sitting> {
        let mut own = (!self.current.is_replay).then(|| self.clone())?;
        own.replaced.take_if(|attempt| attempt.is_replay);
        own.waiting.retain(|attempt| !attempt.is_replay);
        Some(own)
    }

    /// Returns the attempt that this one takes the place of, unless that is parked for later or is this one itself.
    fn put_on_board(&mut self, attempt: Attempt) -> Option<Attempt> {
        let assignment = attempt.assignment;
        self.parked.retain(|parked| !parked.assignment.waits_with(assignment));
        let displaced = self.swap(attempt).filter(|displaced| *displaced != self.current)?;
        if displaced.is_half_done_task() && !displaced.assignment.waits_with(assignment) {
            self.parked.push(displaced.put_aside());
            return None;
        }
        Some(displaced)
    }

    /// Returns the earlier attempt of the same kind. One of another kind waits.
    fn swap(&mut self, attempt: Attempt) -> Option<Attempt> {
        let earlier = std::mem::replace(&mut self.current, attempt);
        if earlier.play.is_same_kind(&self.current.play) {
            return Some(earlier);
        }
        self.waiting.push(earlier.put_aside());
        self.waiting.extract_if(.., |waiting| waiting.play.is_same_kind(&self.current.play)).next()
    }
}
