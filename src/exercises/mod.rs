//! The kinds of thing to do on the board. Each is a folder with its model, its view and its tests, and the rest of the
//! game knows it only as an [`Exercise`].

mod emblem;
mod feedback;
mod interface;
mod mistake;
mod placing;

#[macro_use]
mod registry;

mod screen;
mod tally;

pub mod collect;
pub mod pawns;
pub mod quiz;
pub mod race;
pub mod setup;

pub use emblem::Emblem;
pub use feedback::{Event, Feedback};
pub use interface::{Cue, Exercise, OwnTask, Press, Scheduled, Status};
pub use mistake::Mistake;
pub use placing::Placing;
pub use screen::{Screen, ViewContext, ViewOptions};
pub use tally::Tally;

use crate::core::{BySide, Setup, Square};
use crate::i18n::{Texts, Words};
use crate::model::{Input, Players, Route, Score, Section, Terms, Thing};
use std::rc::Rc;
use yew::Callback;

register! {
    Race(race::Race),
    Collect(collect::Collect),
    Quiz(quiz::Quiz),
    Setup(setup::guided::SetUp),
    Pawns(pawns::Pawns),
    Memory(setup::memory::Memory),
}

/// The race alone has a clock, a record of its moves and a review.
impl Play {
    pub fn race(&self) -> Option<&race::Race> {
        if let Play::Race(race) = self { Some(race) } else { None }
    }

    pub fn race_mut(&mut self) -> Option<&mut race::Race> {
        if let Play::Race(race) = self { Some(Rc::make_mut(race)) } else { None }
    }
}

impl<A: Into<Action>> From<Press<A>> for Action {
    fn from(press: Press<A>) -> Action {
        match press {
            Press::Board(input) => Action::Board(input),
            Press::Button(action) => action.into(),
        }
    }
}
