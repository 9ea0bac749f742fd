//! How long a child has been on the path, so that the guide can say when it is enough for today.

/// A longer pause is not spent on the path.
const LONGEST_THOUGHT: u64 = 60;
/// After a longer one the child has come back to play afresh.
const LONGEST_BREAK: u64 = 30 * 60;
const ENOUGH: u64 = 10 * 60;

/// Its times are seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayTime {
    spent: u64,
    stars: usize,
    /// The stars won so far, once the step on the board has turned out to be the last for today.
    pub farewell: Option<usize>,
}

impl PlayTime {
    pub fn pass(&mut self, pause: u64) {
        if pause > LONGEST_BREAK {
            *self = PlayTime::default();
        } else {
            self.spent += pause.min(LONGEST_THOUGHT);
        }
    }

    pub fn end_step(&mut self, stars: u8) {
        self.stars += usize::from(stars);
        if self.spent >= ENOUGH {
            *self = PlayTime { farewell: Some(self.stars), ..PlayTime::default() };
        }
    }
}
