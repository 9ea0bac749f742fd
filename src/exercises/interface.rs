//! What an exercise must offer, and what it is given.

use super::{Action, Feedback, Players, Record, Terms};
use crate::components::Input;
use crate::core::{BySide, Millis, Outcome, Setup, Side};
use crate::i18n::{Text, Texts};
use crate::look::Look;
use serde::{Serialize, de::DeserializeOwned};
use std::rc::Rc;
use yew::prelude::*;

pub trait Exercise: Clone + PartialEq + 'static {
    /// What there is to do. A task is a spec under an id.
    type Spec;
    /// What its own buttons and timers ask for.
    type Action;
    /// What it takes to go on later, besides the spec and the terms. Stored data holds it, so it may only gain fields
    /// that have defaults.
    type Saved: Serialize + DeserializeOwned;
    type View: BaseComponent<Properties = ViewProps<Self>>;

    /// A task that it brings along, which `mode` opens by name.
    const OWN_TASK: Option<OwnTask<Self::Spec>> = None;

    fn start(spec: Self::Spec, terms: Terms, seed: u32) -> Self;
    fn save(&self) -> Self::Saved;
    /// `None` for data that the rules don't allow.
    fn resume(spec: Self::Spec, terms: Terms, saved: Self::Saved) -> Option<Self>;

    fn input(&mut self, input: Input, feedback: &mut Feedback);
    fn act(&mut self, action: Self::Action, feedback: &mut Feedback);

    fn status(&self) -> Status;
    /// Its one way to end. The reducer celebrates, records and reports the score when it first appears.
    fn score(&self) -> Option<Score>;
    /// What a screen reader says when it begins, and when it has ended.
    fn summary(&self, texts: &Texts) -> String;
    /// What a screen reader adds at the beginning, for what only the pictures tell.
    fn sight(&self, _texts: &Texts) -> Option<String> {
        None
    }
    /// The next right press. The hand shows it, and the tests play every task by it.
    fn next_press(&self) -> Option<Action>;
    /// What helps a child now, where the hand may point.
    fn cue(&self) -> Option<Cue> {
        None
    }

    /// Takes another spec or other terms with no work lost, if it can.
    fn adapt(&mut self, _spec: Self::Spec, _terms: Terms) -> bool {
        false
    }

    /// For an exercise with a clock. It is called before and after every action.
    fn keep_time(&mut self, _now: Millis, _is_watched: bool) {}
    fn pause(&mut self, _is_paused: bool, _feedback: &mut Feedback) {}

    /// For an exercise in which something happens by itself.
    fn scheduled(&self) -> Option<Scheduled> {
        None
    }

    /// For an exercise made of moves, which a link can carry.
    fn record(&self) -> Option<Record> {
        None
    }
    fn replay(&mut self, _record: Record) {}
    fn open_review(&mut self) {}

    /// What the browser's Back does, while the exercise shows a screen of its own that can be closed.
    fn way_back(&self) -> Option<Action> {
        None
    }
}

pub struct OwnTask<Spec> {
    pub name: &'static str,
    /// Is given the `side` option, where a link has one.
    pub spec: fn(Option<Side>) -> Spec,
    pub label: fn(&Texts) -> Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    /// A hint has named it.
    Now(Action),
    /// For a child who waits or stumbles.
    IfStuck(Action),
    /// The child on this side seems to have nobody to play with.
    Partner(Side),
}

/// How an exercise stands, as far as others need to know.
pub struct Status {
    /// Its kind, as the page's `data-exercise` gives it.
    pub name: &'static str,
    pub start: Setup,
    pub board: Setup,
    pub players: Players,
    /// The side that belongs at the bottom of the board.
    pub own_side: Side,
    /// The one half of the board that it needs, where a side plays alone.
    pub half: Option<Side>,
    pub turn: Option<Side>,
    pub moves: BySide<usize>,
    /// Whether a person has done something that would be a pity to lose.
    pub is_touched: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub outcome: Outcome,
    /// Earned by a lone child who got to the end.
    pub stars: Option<u8>,
    pub moves: BySide<usize>,
    pub par: BySide<usize>,
    pub is_assisted: bool,
    pub seconds: u32,
}

impl Status {
    /// For a child alone with no turns to take, on a board that began empty.
    pub fn alone(name: &'static str, board: Setup, half: Option<Side>, is_touched: bool) -> Status {
        Status {
            name,
            start: Setup::EMPTY,
            board,
            players: Players::Solo,
            own_side: Side::White,
            half,
            turn: None,
            moves: BySide::default(),
            is_touched,
        }
    }
}

impl Score {
    /// For an exercise that counts no moves.
    pub fn solved(stars: u8, is_assisted: bool) -> Score {
        let none = BySide::default();
        Score { outcome: Outcome::Solved, stars: Some(stars), moves: none, par: none, is_assisted, seconds: 0 }
    }
}

/// An action to take after a pause. When this changes, the pause begins again.
#[derive(Clone, Debug, PartialEq)]
pub struct Scheduled {
    pub action: Action,
    pub pause_ms: u32,
    /// Tells one pause from the next one like it.
    pub number: usize,
}

#[derive(PartialEq, Properties)]
pub struct ViewProps<E: PartialEq> {
    pub exercise: Rc<E>,
    pub around: Around,
}

/// What the page tells an exercise's view, and the parts of the page that the view finds a place for.
#[derive(Clone, PartialEq)]
pub struct Around {
    pub near_side: Side,
    pub shows_ghosts: bool,
    pub is_face_to_face: bool,
    /// The task's own sentence, if it has one.
    pub brief: Option<Text>,
    /// What its result should add, such as that it has ended a course.
    pub news: Option<Text>,
    /// What else it has won.
    pub medal: Html,
    /// Somebody else played it.
    pub is_replay: bool,
    /// It is a task of a link's list, so it must be done as it was set.
    pub is_set: bool,
    /// It shows only the controls that its task needs. The menu holds the rest.
    pub is_lesson: bool,
    pub offers_sending: bool,
    pub offers_restart: bool,
    /// The computer may be asked to take a side.
    pub offers_computer: bool,
    /// Says which controls the site leaves out.
    pub look: Look,
    /// The fewest moves in which this player has done the task.
    pub best_moves: Option<usize>,
    /// What the page has to say or to offer.
    pub notices: Html,
    /// Leads to the lessons.
    pub learn: Html,
    /// Chooses among the tasks of the course.
    pub picker: Html,
    /// Leads on once the exercise has ended.
    pub onward: Html,
    /// Leads back to the game that waits, if one does.
    pub back: Html,
}
