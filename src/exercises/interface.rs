//! What every kind of exercise offers.

use super::{Emblem, Feedback, Screen, Spec, ViewContext};
use crate::components::{Symbol, art};
use crate::core::{BySide, Setup, Side, Square};
use crate::i18n::{Text, Texts, Words};
use crate::model::{Input, Players, Route, Score, Section, Terms, Thing};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Range;
use yew::Html;

pub trait Exercise: Clone + PartialEq + 'static {
    /// What there is to do. A task is a spec under an id.
    type Spec;
    /// What its own buttons and timers ask for.
    type Action;
    /// What it takes to go on later, besides the spec and the terms. Stored data holds it, so it may only gain fields
    /// that have defaults.
    type Saved: Serialize + DeserializeOwned;

    const OWN_TASK: Option<OwnTask> = None;

    fn start(spec: Self::Spec, terms: Terms, seed: u32) -> Self;
    /// For an exercise in which the players choose how it begins: a new one with the same choices.
    fn afresh(&self, _seed: u32) -> Option<Self> {
        None
    }

    /// A fresh step like a written one. Stored work names it by its take, so a take must always give the same spec.
    fn variation(written: Self::Spec, _take: u32) -> Self::Spec {
        written
    }

    fn save(&self) -> Self::Saved;
    /// `None` for data that the rules don't allow.
    fn resume(spec: Self::Spec, terms: Terms, saved: Self::Saved) -> Option<Self>;

    fn input(&mut self, input: Input, feedback: &mut Feedback);
    fn act(&mut self, action: Self::Action, feedback: &mut Feedback);

    fn view(&self, context: &ViewContext<Self::Action>) -> Screen;

    /// For an exercise that is a step of the path.
    fn emblem(_spec: Self::Spec, _players: Players) -> Emblem {
        Emblem { picture: Html::default(), badge: art::icon(Symbol::Play) }
    }

    /// For one that has just been started: the small board by which a teacher picks it.
    fn preview(&self) -> (Setup, Vec<(Square, Thing)>) {
        (self.status().board, Vec::new())
    }

    fn status(&self) -> Status;
    /// Its one way to end. The reducer celebrates, records and reports the score when it first appears.
    fn score(&self) -> Option<Score>;
    /// What a screen reader says when it begins, and when it has ended.
    fn summary(&self, texts: &Texts) -> Words;
    /// What a screen reader adds at the beginning, for what only the pictures tell.
    fn sight(&self, _texts: &Texts) -> Option<String> {
        None
    }
    /// For an exercise that the race's rules don't explain.
    fn rules(&self, _texts: &Texts) -> Option<Vec<Section>> {
        None
    }

    /// The next right press. The hand shows it, and the tests play every task by it.
    fn next_press(&self) -> Option<Press<Self::Action>>;
    /// What helps a child now, where the hand may point.
    fn cue(&self) -> Option<Cue<Press<Self::Action>>> {
        None
    }

    /// A free reminder for a child who waits. It gives nothing away.
    fn nudge(&self) -> Vec<Route> {
        Vec::new()
    }

    /// For an exercise in which something happens by itself.
    fn scheduled(&self) -> Option<Scheduled<Self::Action>> {
        None
    }
}

/// A task that an exercise brings along. It gets a `mode`, a tile in the menu and a place in the homework form.
pub struct OwnTask {
    pub name: &'static str,
    /// Is given the `side` option, where a link has one.
    pub spec: fn(Option<Side>) -> Spec,
    pub label: fn(&Texts) -> Text,
    /// What its tile shows.
    pub picture: fn() -> Html,
    /// Its tile's classes, which give it a colour.
    pub class: &'static str,
    /// Two children play it. With a side, a child has that one against the computer.
    pub is_match: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press<A> {
    Board(Input),
    /// One of the exercise's own buttons.
    Button(A),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cue<P> {
    /// A hint has named it.
    Now(P),
    /// For a child who waits or stumbles.
    IfStuck(P),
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
    /// The files that it needs. A narrow screen shows only those, and so has larger squares.
    pub files: Range<u8>,
    /// Each side has a panel, and the two take turns.
    pub is_match: bool,
    pub turn: Option<Side>,
    pub moves: BySide<usize>,
    /// Whether a person has done something that would be a pity to lose.
    pub is_touched: bool,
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
            files: 0..8,
            is_match: false,
            turn: None,
            moves: BySide::default(),
            is_touched,
        }
    }
}

/// An action to take after a pause. When this changes, the pause begins again.
#[derive(Clone, Debug, PartialEq)]
pub struct Scheduled<A> {
    pub action: A,
    pub pause_ms: u32,
    /// Tells one pause from the next one like it.
    pub number: usize,
}
