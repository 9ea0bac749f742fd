//! The order in which plans are tried: none is tried before all those with a smaller total have been ruled out.

use super::plan::{Plan, Slots, first};
use super::routes::Routes;
use crate::core::Army;

const ROOKS: Slots = 0b1000_0001;
const KNIGHTS: Slots = 0b0100_0010;

/// A plan, standing also for every looser one that leaves the `frozen` allowances as they are.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub plan: Plan,
    frozen: Slots,
}

/// Iterative deepening over the allowances, which keeps the stack short.
pub struct Agenda {
    stack: Vec<Candidate>,
    /// The largest total of this round. No way home is shorter.
    limit: u8,
    /// The four ways to share out the homes of the rooks and of the knights.
    roots: [Plan; 4],
}

impl Agenda {
    pub fn new() -> Agenda {
        Agenda { stack: Vec::with_capacity(128), limit: 0, roots: [Plan::EMPTY; 4] }
    }

    pub fn start(&mut self, army: Army, routes: &Routes) {
        self.roots = [ROOKS | KNIGHTS, ROOKS, KNIGHTS, 0].map(|crossing| Plan::tightest(army, crossing, routes));
        self.stack.clear();
        self.start_round(0);
    }

    pub fn next(&mut self) -> Candidate {
        loop {
            match self.stack.pop() {
                Some(candidate) => return candidate,
                None => self.start_round(self.limit + 1),
            }
        }
    }

    /// Follows up a candidate that failed: at least one piece of its jam needs more moves.
    pub fn loosen(&mut self, Candidate { plan, mut frozen }: Candidate, jam: Slots) {
        while jam & !frozen != 0 {
            let slot = first(jam & !frozen);
            self.offer(Candidate { plan: plan.loosened(slot), frozen });
            // That covers every plan that gives this piece more, so the remaining ones need not.
            frozen |= 1 << slot;
        }
    }

    fn start_round(&mut self, limit: u8) {
        self.limit = limit;
        for plan in self.roots {
            self.offer(Candidate { plan, frozen: 0 });
        }
    }

    fn offer(&mut self, candidate: Candidate) {
        if candidate.plan.total() <= self.limit {
            self.stack.push(candidate);
        }
    }
}
