//! What the solver has found so far.
//!
//! Whatever needs the solver is a pure function of this store that answers `Err(Unsolved)` when it lacks an army. The
//! page solves that army in slices, adds it and asks again, so no search holds up a frame and none goes stale.

use super::half::Step;
use super::{Army, Position, Side};

/// The army whose shortest way is needed next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolved(pub Army);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solutions {
    /// Sorted by army: its distance from home and the first step of a shortest way.
    known: Vec<(Army, usize, Step)>,
}

impl Solutions {
    /// Records a shortest way, and with it the rest of that way from each army along it.
    pub fn add(&mut self, mut army: Army, way: &[Step]) {
        for (taken, &step) in way.iter().enumerate() {
            if let Err(place) = self.place_of(army) {
                self.known.insert(place, (army, way.len() - taken, step));
            }
            army = army.after(step);
        }
    }

    /// Forgets all but the shortest ways from `start`, so that the store doesn't grow with the time played.
    pub fn keep_only(&mut self, start: Position) {
        let before = std::mem::take(self);
        for side in Side::BOTH {
            let (mut army, mut way) = (start.armies[side], Vec::new());
            while let Ok(Some(step)) = before.best_step(army) {
                way.push(step);
                army = army.after(step);
            }
            self.add(start.armies[side], &way);
        }
    }

    pub fn size(&self) -> usize {
        self.known.len()
    }

    /// The fewest moves that bring `army` home.
    pub fn distance(&self, army: Army) -> Result<usize, Unsolved> {
        if army.is_home() { Ok(0) } else { self.entry(army).map(|(distance, _)| distance) }
    }

    /// The first step of a shortest way, or `None` for an army that is home.
    pub fn best_step(&self, army: Army) -> Result<Option<Step>, Unsolved> {
        if army.is_home() { Ok(None) } else { self.entry(army).map(|(_, step)| Some(step)) }
    }

    /// The moves that a step throws away: 0, 1 or 2, since it changes the distance by one at most.
    pub fn waste(&self, army: Army, step: Step) -> Result<usize, Unsolved> {
        Ok(1 + self.distance(army.after(step))? - self.distance(army)?)
    }

    fn entry(&self, army: Army) -> Result<(usize, Step), Unsolved> {
        let (_, distance, step) = self.known[self.place_of(army).map_err(|_| Unsolved(army))?];
        Ok((distance, step))
    }

    fn place_of(&self, army: Army) -> Result<usize, usize> {
        self.known.binary_search_by_key(&army, |entry| entry.0)
    }
}
