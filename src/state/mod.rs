//! The state of the page, the actions that change it and the one reducer. Plain data, with no browser.

mod action;
mod command;
mod editor;
mod event;
mod feedback;
mod finish;
mod host;
mod json;
mod launch;
mod memory;
mod navigation;
mod notice;
mod options;
mod placing;
mod plan;
mod problem;
mod record;
mod reducer;
mod results;
mod review;
mod round;
mod saved;
mod sentences;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod wanted;
pub mod worksheet;

pub use action::{Action, Dialog, Effect, Input, Moment, PlayAction, Sound};
pub use command::LARGEST_MESSAGE;
pub use editor::{Editor, EditorAction};
use event::{Event, Remark};
pub use feedback::Announcement;
pub use memory::{Memory, MemoryAction};
pub use navigation::Next;
pub use notice::{GAME_NAME, Notice, Snapshot};
pub use options::{Audience, Page};
pub use placing::{Held, Placing};
pub use plan::{Choice, Mode, Plan, Start};
pub use problem::Problem;
pub use record::MOST_MOVES;
pub use results::{Results, Series};
pub use review::{Entry, Review, ReviewAction};
pub use round::{Hint, Round};
pub use sentences::{hint_sentence, outcome_sentences};
pub use settings::{Setting, Settings, Theme};
pub use storage::{Shelf, Store};
pub use wanted::Scheduled;

use crate::core::{Side, Solutions};
use crate::i18n::{Language, Texts};

pub struct State {
    pub page: Page,
    pub settings: Settings,
    pub results: Results,
    pub screen: Screen,
    /// The game. It waits while another screen is open.
    pub round: Round,
    /// The game that a new one took the place of, kept until the next move.
    pub replaced: Option<Round>,
    pub series: Series,
    pub dialog: Option<Dialog>,
    pub problems: Vec<Problem>,
    /// Stored data could not be read, and the player has yet to dismiss the note that says so.
    pub storage_set_aside: bool,
    /// What the last press has to teach.
    pub remark: Option<Remark>,
    pub announcement: Announcement,
    pub known: Solutions,
    pub printing: bool,
    flipped: bool,
    hidden: bool,
    /// Names the address that opened the page. Each address has a saved game of its own.
    link: String,
    random: navigation::RandomStart,
}

pub enum Screen {
    Game,
    Memory(Memory),
    Editor(Editor),
}

impl State {
    pub fn language(&self) -> Language {
        self.page.language.or_else(|| Language::from_code(&self.settings.language)).unwrap_or(Language::DEFAULT)
    }

    pub fn texts(&self) -> &'static Texts {
        self.language().texts()
    }

    pub fn theme(&self) -> Theme {
        self.page.theme.unwrap_or(self.settings.theme)
    }

    /// The side at the bottom of the board: the child's own, unless the board was flipped.
    pub fn near_side(&self) -> Side {
        let own = match &self.screen {
            Screen::Game => self.round.plan.child(),
            Screen::Memory(memory) => memory.only,
            Screen::Editor(_) => None,
        };
        let own = own.unwrap_or(Side::White);
        if self.flipped { own.other() } else { own }
    }

    /// Whether the players can see the game. While they can't, the clock and the computer wait.
    fn is_watched(&self) -> bool {
        !self.hidden && !self.printing && self.dialog.is_none() && matches!(self.screen, Screen::Game)
    }
}
