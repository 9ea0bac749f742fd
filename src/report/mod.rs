//! What a child sends to the teacher at the end of a link's list of tasks. docs/class.md describes the format.

pub mod code;
mod played;
mod view;

pub use played::Played;
pub use view::{SendReport, SendReportButton};

use crate::course::{Course, Finished, Series};
use crate::exercises::{Players, Slip};
use crate::link::folder_of;
use crate::players::Profile;
use serde::{Deserialize, Serialize};

/// The teacher's page, beside the game's.
pub const PAGE: &str = "teacher.html";

/// Its fields are written in this order, without their names. Any change needs a new version in [`code`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub sender: Profile,
    /// As a link's options.
    pub course: String,
    pub works: Vec<Work>,
}

/// One finished task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    pub place: usize,
    /// For a race, this and the help are worked out again from the moves.
    pub stars: u8,
    pub is_assisted: bool,
    pub slips: Vec<Slip>,
    pub played: Option<Played>,
}

impl Report {
    pub fn of(sender: Profile, course: &Course, series: &Series) -> Report {
        let work = |Finished { place, stars, is_assisted, slips, played, .. }| Work {
            place,
            stars,
            is_assisted,
            slips,
            played,
        };
        let works = series.results(course, Players::default()).into_iter().flatten().map(work).collect();
        Report { sender, course: course.name(), works }
    }

    /// `game` is the game's address. Without one the link opens nowhere, but the teacher can still paste it.
    pub fn link(&self, game: &str) -> String {
        format!("{}{PAGE}#{}", folder_of(game), code::write(self))
    }
}
