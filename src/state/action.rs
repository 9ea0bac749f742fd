//! What can happen to the state, and what the reducer asks of the browser in return.

use super::saved::Change;
use super::{Choice, EditorAction, Held, MemoryAction, Notice, Results, ReviewAction, Setting, Start};
use crate::core::half::Step;
use crate::core::{Army, Millis, Square};

/// The time and the chance that come with an action, so that the reducer needs no source of either.
#[derive(Clone, Copy)]
pub struct Moment {
    pub now: Millis,
    pub seed: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Board(Input),
    Play(PlayAction),
    Review(ReviewAction),
    Memory(MemoryAction),
    Editor(EditorAction),
    Begin(Start),
    Choose(Choice),
    Random,
    Restart,
    BringBack,
    Next,
    OpenEditor,
    PlayEdited,
    BackToGame,
    Show(Option<Dialog>),
    Set(Setting),
    Flip,
    NewPlayer,
    DismissProblems,
    /// Time has passed.
    Tick,
    Hidden(bool),
    Printing(bool),
    Solved(Army, Vec<Step>),
    /// Another tab changed the stored results.
    ResultsChanged(Results),
    /// A message from the host page, as JSON.
    Host(String),
}

/// What a finger, a mouse or a key does on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Press(Square),
    /// The held piece was dragged to this square.
    Drop(Square),
    LetGo,
    /// Takes a piece or the eraser from a tray.
    Take(Held),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayAction {
    Hint,
    Undo,
    Pause,
    Resume,
    ComputerMove,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialog {
    Rules,
    Menu,
    Lessons,
    Teacher,
    Share,
    Homework,
    Worksheet,
    NewPlayer,
    Closing,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Play(Sound),
    Post(Notice),
    Store(Change),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Move,
    Homecoming,
    Refusal,
    Finish,
}
