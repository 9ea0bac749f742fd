//! The exact solver: a shortest way home for any army.
//!
//! Searching move by move is slow, because it proves the same jam again for every order of the moves that have nothing
//! to do with it. So this solver searches over plans, which allow each piece a number of moves:
//!
//! 1. The [`agenda`] offers plans by rising total, starting from the moves that each piece would need alone.
//! 2. A [`trial`] plays a plan out. The first that works gives a shortest way.
//! 3. A plan that fails is cut down to a jam: a few pieces that fail by themselves. One of those must be
//!    allowed more, and later plans with the same jam need no trial.

mod agenda;
mod blame;
mod dead_ends;
mod fork;
mod jams;
mod plan;
mod routes;
#[cfg(test)]
mod tests;
mod trial;

use super::Army;
use super::half::Step;
use agenda::{Agenda, Candidate};
use jams::Jams;
use plan::{Slots, first};
use routes::Routes;
use trial::{Trial, Verdict};

/// Searches in slices, so that the page can draw between them.
pub struct Solver {
    army: Army,
    phase: Phase,
    routes: Routes,
    agenda: Agenda,
    trial: Trial,
    jams: Jams,
}

#[derive(Clone, Copy)]
enum Phase {
    /// Looking for a plan that no known jam rules out.
    Choosing,
    Trying(Candidate),
    /// Trying the jam without the first of its `doubtful` pieces. The smaller a jam, the more plans it rules out.
    Shrinking {
        candidate: Candidate,
        jam: Slots,
        doubtful: Slots,
    },
    Solved,
}

impl Solver {
    pub fn new() -> Solver {
        Solver {
            army: Army::EMPTY,
            phase: Phase::Solved,
            routes: Routes::new(),
            agenda: Agenda::new(),
            trial: Trial::new(),
            jams: Jams::new(),
        }
    }

    /// Searches for a shortest way home, for about `effort` nodes. `None` means that the search is not finished: call
    /// again with the same army to go on, or with another to drop it.
    pub fn advance(&mut self, army: Army, effort: u32) -> Option<Vec<Step>> {
        if army != self.army {
            self.start(army);
        }
        for _ in 0..effort.max(1) {
            self.step();
            if let Phase::Solved = self.phase {
                return Some(self.trial.way());
            }
        }
        None
    }

    /// A shortest way home, however long the search takes.
    pub fn solve(&mut self, army: Army) -> Vec<Step> {
        loop {
            if let Some(way) = self.advance(army, u32::MAX) {
                return way;
            }
        }
    }

    fn start(&mut self, army: Army) {
        self.army = army;
        self.phase = Phase::Choosing;
        self.agenda.start(army, &self.routes);
        self.trial.forget();
        self.jams.clear();
    }

    fn step(&mut self) {
        match self.phase {
            Phase::Choosing => self.choose(),
            Phase::Trying(candidate) => match self.trial.advance(&self.routes) {
                Some(Verdict::Works) => self.phase = Phase::Solved,
                Some(Verdict::Fails { culprits }) => self.shrink(candidate, culprits, culprits),
                None => {}
            },
            Phase::Shrinking { candidate, jam, doubtful } => match self.trial.advance(&self.routes) {
                Some(Verdict::Works) => self.shrink(candidate, jam, doubtful & !(1 << first(doubtful))),
                Some(Verdict::Fails { culprits }) => self.shrink(candidate, culprits, doubtful & culprits),
                None => {}
            },
            Phase::Solved => {}
        }
    }

    fn choose(&mut self) {
        let candidate = self.agenda.next();
        if let Some(jam) = self.jams.find(&candidate.plan) {
            self.agenda.loosen(candidate, jam);
        } else {
            self.trial.start(candidate.plan, &self.routes);
            self.phase = Phase::Trying(candidate);
        }
    }

    /// Goes on cutting down the jam of a failed candidate, and files it once every piece in it has proved necessary.
    fn shrink(&mut self, candidate: Candidate, jam: Slots, doubtful: Slots) {
        if doubtful == 0 {
            self.jams.add(&candidate.plan.only(jam));
            self.agenda.loosen(candidate, jam);
            self.phase = Phase::Choosing;
        } else {
            self.trial.start(candidate.plan.only(jam & !(1 << first(doubtful))), &self.routes);
            self.phase = Phase::Shrinking { candidate, jam, doubtful };
        }
    }
}
