//! The kinds of thing to do on the board. Each is a folder with its model, its view and its tests, and the rest of the
//! game knows it only as an [`Exercise`].

mod feedback;
mod interface;
mod placing;
mod record;
#[macro_use]
mod registry;
mod slip;
mod terms;

pub mod race;
pub mod setup;

pub use feedback::{Event, Feedback};
pub use interface::{Around, Exercise, OwnTask, Scheduled, Score, Status, ViewProps};
pub use placing::{Placing, PlacingBoard};
pub use record::{Help, MOST_MOVES, Record, RecordError};
pub use slip::Slip;
pub use terms::{Choice, Players, Seating, Terms};

register! {
    Race(race::Race),
    Setup(setup::SetUp),
}
