//! Tries one plan by depth-first search, and if it fails names the pieces to blame.
//!
//! The *culprits* of a plan are pieces that would fail even with all the others removed. In each position the search
//! starts by suspecting one piece that is away from home, and it tries the moves of suspects only. A piece becomes a
//! suspect by blocking a suspect's move, or by being a culprit after one. When the suspects run out of moves, every move
//! that they would have on their own has failed through their own fault. So they are culprits, and the moves of the
//! other pieces need no trying.

use super::blame::Blame;
use super::dead_ends::DeadEnds;
use super::fork::Fork;
use super::plan::{Plan, Slots, has};
use super::routes::Routes;
use crate::core::half::Step;

pub enum Verdict {
    Works,
    Fails { culprits: Slots },
}

pub struct Trial {
    /// The positions from the start to the one being searched. Recursion could not stop after any step, as this can.
    line: Vec<Fork>,
    /// What has just been found out about the position after the line's last move.
    verdict: Option<Verdict>,
    dead_ends: DeadEnds,
    blame: Blame,
}

impl Trial {
    pub fn new() -> Trial {
        Trial { line: Vec::with_capacity(32), verdict: None, dead_ends: DeadEnds::new(), blame: Blame::NONE }
    }

    /// Forgets earlier armies, so that they cannot affect which way is found.
    pub fn forget(&mut self) {
        self.dead_ends.clear();
        self.blame = Blame::NONE;
    }

    pub fn start(&mut self, plan: Plan, routes: &Routes) {
        self.line.clear();
        self.enter(plan, routes);
    }

    /// Makes or takes back one move. `None` until the verdict on the whole plan is in.
    pub fn advance(&mut self, routes: &Routes) -> Option<Verdict> {
        let Some(fork) = self.line.last_mut() else { return self.verdict.take() };
        match self.verdict.take() {
            Some(Verdict::Works) => return Some(Verdict::Works),
            Some(Verdict::Fails { culprits }) if !has(culprits, fork.mover) => {
                // The culprits were in the same plight before the move, so no other move can save them.
                self.leave(culprits);
                return None;
            }
            Some(Verdict::Fails { culprits }) => fork.suspects |= culprits,
            None => {}
        }
        let (next, suspects) = (fork.next_plan(&self.blame, routes), fork.suspects);
        match next {
            Some(plan) => self.enter(plan, routes),
            None => self.leave(suspects),
        }
        None
    }

    /// The moves that made the plan work.
    pub fn way(&self) -> Vec<Step> {
        self.line.iter().map(|fork| fork.step).collect()
    }

    fn enter(&mut self, plan: Plan, routes: &Routes) {
        self.verdict = if let Some(culprits) = self.dead_ends.find(&plan) {
            Some(Verdict::Fails { culprits })
        } else if let Some(fork) = Fork::new(plan, &self.blame, routes) {
            self.line.push(fork);
            None
        } else {
            Some(Verdict::Works)
        };
    }

    fn leave(&mut self, culprits: Slots) {
        if let Some(fork) = self.line.pop() {
            self.dead_ends.add(&fork.plan, culprits);
        }
        self.blame.add(culprits);
        self.verdict = Some(Verdict::Fails { culprits });
    }
}
