//! What can happen to the state, and what the reducer asks of the browser in return.

use super::Setting;
use crate::components::Input;
use crate::core::{Millis, Side};
use crate::course::Task;
use crate::exercises::{self, Choice};
use crate::host::Message;
use crate::players::{Profile, Reseating, Results, Roster};
use crate::storage::{Change, Saved};
use crate::teacher::EditorAction;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// The time and the chance that come with an action, so that the reducer needs no source of either.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Millis,
    /// Seconds since 1970.
    pub date: u64,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Goes to the editor while that is open, and otherwise to the exercise.
    Board(Input),
    Play(exercises::Action),
    Open(Task),
    /// Opens the task at a place in the course.
    OpenPlace(usize),
    /// Begins a practice.
    Practise,
    /// Goes back to what the page's link names.
    OpenLinked,
    BackToGame,
    Choose(Choice),
    /// The computer takes over the game in hand, and leaves the child this side.
    CallComputer(Side),
    Random,
    Restart,
    BringBack,
    Next,
    /// Leaves a frame's whole tab for the page's `next`.
    Leave,
    NewSeries,
    OpenEditor,
    Editor(EditorAction),
    PlayEdited,
    CloseEditor,
    Show(Dialog),
    CloseDialog,
    Set(Setting),
    Flip,
    /// The player's results and games go.
    Erase,
    SetProfile(Profile),
    Reseat(Reseating),
    /// What the device holds for the player who now has the board.
    TakeOver(Box<Saved>),
    DismissNotices,
    /// The game is on the screen and takes input.
    Ready,
    /// Time has passed.
    Tick,
    /// The child has got no further for a while.
    Idle,
    Hidden(bool),
    Printing(bool),
    /// The frame would show the game best at this height.
    NeedsHeight(u32),
    /// Whether the device has kept all that it was given.
    Stored(bool),
    /// Another tab changed the stored results.
    ResultsChanged(Results),
    RosterChanged(Roster),
    /// A message from the parent window.
    Host {
        origin: String,
        json: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Dialog {
    Rules,
    Menu,
    /// What a lesson has put away, on a page with no menu.
    More,
    Map,
    Diploma,
    Teacher,
    Share,
    SendGame,
    Worksheet,
    Erase,
    Players,
    /// A link's list of tasks, as a report.
    Send,
    Closing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Sound),
    Post(Box<Message>),
    Store(Change),
    /// It comes last, once all that is the earlier player's has been stored.
    Reseat(Reseating),
    /// Holds the address.
    LeadTo(String),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Homecoming,
    Refusal,
    Finish,
}
