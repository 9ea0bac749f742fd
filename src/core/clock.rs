//! The time that each side has used, from timestamps.

use super::{BySide, Side};

/// Milliseconds, on a clock that never goes back.
pub type Millis = u64;

/// A running clock is looked at every second, so a longer gap than this means that the device slept.
const LONGEST_WAKING_GAP: Millis = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// Each side's allowance. Without one, time is only counted.
    limit: Option<Millis>,
    used: BySide<Millis>,
    running: Option<(Side, Millis)>,
}

impl Clock {
    /// A stopped clock. `seconds` is each side's allowance, or 0 for none.
    pub fn new(seconds: u32, used: BySide<Millis>) -> Clock {
        Clock { limit: (seconds > 0).then(|| Millis::from(seconds) * 1000), used, running: None }
    }

    /// Charges the time up to `now`, then runs for `side`, or stops.
    pub fn run_for(&mut self, side: Option<Side>, now: Millis) {
        if let Some((mover, since)) = self.running {
            let gap = now.saturating_sub(since);
            if gap <= LONGEST_WAKING_GAP {
                self.used[mover] = self.used[mover].saturating_add(gap).min(self.limit.unwrap_or(Millis::MAX));
            }
        }
        self.running = side.map(|side| (side, now));
    }

    pub fn running_for(&self) -> Option<Side> {
        self.running.map(|(side, _)| side)
    }

    pub fn used(&self) -> BySide<Millis> {
        self.used
    }

    /// `None` in a game without a time limit.
    pub fn left(&self, side: Side) -> Option<Millis> {
        self.limit.map(|limit| limit.saturating_sub(self.used[side]))
    }

    /// Uses up all of a side's allowance.
    pub fn exhaust(&mut self, side: Side) {
        self.used[side] = self.limit.unwrap_or(self.used[side]);
    }

    /// The whole seconds played by both sides together.
    pub fn seconds_played(&self) -> u32 {
        u32::try_from(self.used.white.saturating_add(self.used.black) / 1000).unwrap_or(u32::MAX)
    }
}

/// `m:ss`, rounded up, so that 0:00 shows only when the time is gone.
pub fn clock_face(left: Millis) -> String {
    let seconds = left.div_ceil(1000);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
