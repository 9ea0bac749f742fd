//! A stand-in for the page, through which every folder tests its part of the reducer.

mod replay;
mod walk;

pub use super::{Action, Dialog, Effect, Moment, Setting, Sound, State};
pub use crate::components::{Held, Input};
pub use crate::core::tests::{seeded, square};
pub use crate::core::{Millis, Side};
pub use crate::course::{Task, Variant};
pub use crate::exercises::{Choice, Players, race};
pub use crate::host::{GameResult, Reason, Snapshot};
pub use crate::link::Query;

use crate::exercises;
use crate::storage::{Shelf, Store};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Each rook is one move from home.
pub const ROOKS: &str = "fen=8/8/r7/8/8/R7/8/8";

#[derive(Clone, Default)]
pub struct Device(Rc<RefCell<BTreeMap<String, String>>>);

impl Shelf for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }
}

impl Device {
    pub fn open(&self, query: &str) -> Tab {
        let mut store = Store::new(self.clone());
        let (saved, set_aside) = store.load();
        let state = State::launch(query, saved, set_aside, 7);
        let mut tab = Tab { effects: Vec::new(), state, store, now: 0, seed: 7 };
        tab.act(Action::Ready);
        tab
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().clone()
    }
}

pub fn open(query: &str) -> Tab {
    Device::default().open(query)
}

/// Does what `use_store` does around the reducer.
pub struct Tab {
    pub state: State,
    pub effects: Vec<Effect>,
    pub now: Millis,
    store: Store<Device>,
    seed: u32,
}

impl Tab {
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Tab {
        self.seed += 1;
        for effect in self.state.reduce(action.into(), Moment { now: self.now, seed: self.seed }) {
            if let Effect::Store(change) = &effect {
                self.store.apply(change.clone());
            }
            self.effects.push(effect);
        }
        self
    }

    /// Presses each square of a text like `b1c3 g8`.
    pub fn press(&mut self, squares: &str) -> &mut Tab {
        for name in squares.replace(' ', "").as_bytes().chunks(2) {
            self.act(Action::Board(Input::Press(square(str::from_utf8(name).unwrap()))));
        }
        self
    }

    /// Places the pieces of a FEN from the tray.
    pub fn place(&mut self, fen: &str) -> &mut Tab {
        for (square, piece) in fen.parse::<crate::core::Setup>().unwrap().pieces() {
            self.act(Action::Board(Input::Take(Held::FromTray(piece)))).press(&square.to_string());
        }
        self
    }

    pub fn wait(&mut self, seconds: Millis) -> &mut Tab {
        for _ in 0..seconds {
            self.now += 1000;
            self.act(Action::Tick);
        }
        self
    }

    /// Lets the computer, or a solution that plays by itself, go on for as long as it will.
    pub fn settle(&mut self) -> &mut Tab {
        while let Some(scheduled) = self.state.scheduled() {
            self.act(Action::Play(scheduled.action));
        }
        self
    }

    /// Makes the right press until the exercise ends.
    pub fn finish(&mut self) -> &mut Tab {
        while let Some(press) = self.settle().state.attempt().play.next_press() {
            self.act(Action::Play(press));
        }
        self
    }

    pub fn shown(&self) -> Snapshot {
        self.state.snapshot()
    }

    pub fn fen(&self) -> String {
        self.shown().fen.to_string()
    }

    pub fn mode(&self) -> String {
        self.shown().mode.to_string()
    }

    pub fn task(&self) -> String {
        self.state.attempt().assignment.task.to_string()
    }

    /// The link to what is being played.
    pub fn link(&self) -> String {
        Query::of(self.state.attempt().assignment).to_string()
    }

    pub fn replay_link(&self) -> String {
        self.state.replay_query().unwrap().to_string()
    }

    pub fn moves(&self) -> String {
        self.state.attempt().play.record().unwrap().moves_text()
    }

    pub fn said(&self) -> &str {
        &self.state.announcement.text
    }

    pub fn problems(&self) -> String {
        self.state.problems.iter().map(self.state.texts().problems.option).collect()
    }

    pub fn stars(&self) -> Option<u8> {
        self.state.attempt().play.score()?.stars
    }

    /// The messages to the host since this was last asked.
    pub fn posted(&mut self) -> Vec<serde_json::Value> {
        let json = |effect| if let Effect::Post(notice) = effect { Some(self.state.message(&notice)) } else { None };
        self.effects.drain(..).filter_map(json).map(|text| serde_json::from_str(&text).unwrap()).collect()
    }

    pub fn posted_types(&mut self) -> String {
        self.posted().iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }
}

pub fn variant(number: usize) -> Task {
    Task::Variant(Variant::numbered(number).unwrap())
}

pub fn lesson(number: usize) -> Task {
    Task::Lesson(crate::course::Lesson::numbered(number).unwrap())
}

pub fn pause(is_paused: bool) -> Action {
    Action::Play(exercises::Action::Pause(is_paused))
}

impl From<Task> for Action {
    fn from(task: Task) -> Action {
        Action::Open(task)
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Action {
        Action::Choose(choice)
    }
}
