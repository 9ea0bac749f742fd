//! A stand-in for the page, through which every folder tests its part of the reducer.

mod hand;
mod links;
mod lone_child;
mod reloads;
mod replay;
mod truth;
mod voice;
mod walk;

pub use super::{Action, Dialog, Effect, Moment, Setting, Sound, State};
pub use crate::components::{Held, Input};
pub use crate::core::tests::{seeded, square};
pub use crate::core::{Millis, Side};
pub use crate::course::{Task, Variant};
pub use crate::exercises::{Choice, Players, race};
pub use crate::host::{GameResult, Reason, Snapshot};
pub use crate::link::Query;
pub use crate::players::{PlayerId, Profile, Reseating};

use super::Arrival;
use crate::exercises;
use crate::storage::{Shelf, Store};
use std::cell::{Cell, RefCell};
use std::{collections::BTreeMap, rc::Rc};

/// Each rook is one move from home.
pub const ROOKS: &str = "fen=8/8/r7/8/8/R7/8/8";
/// In seconds since 1970.
pub const TODAY: u64 = 1_800_000_000;

#[derive(Clone, Default)]
pub struct Device {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// Goes up with each action, as the date does.
    seconds: Rc<Cell<u64>>,
}

impl Shelf for Device {
    fn keys(&self) -> Vec<String> {
        self.contents().into_keys().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> bool {
        if !self.is_full.get() {
            self.texts.borrow_mut().insert(key.into(), text.into());
        }
        !self.is_full.get()
    }

    fn remove(&mut self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }
}

impl Device {
    /// Opens a link in a new tab.
    pub fn open(&self, query: &str) -> Tab {
        self.open_in(Device::default(), query, Arrival::ByLink)
    }

    fn open_in(&self, session: Device, query: &str, arrival: Arrival) -> Tab {
        let mut store = Store::new(self.clone(), session.clone(), query.into());
        let state = State::launch(query, arrival, store.load(), 7);
        let (device, query) = (self.clone(), query.into());
        let mut tab = Tab { effects: Vec::new(), state, store, device, session, query, now: 0, seed: 7 };
        tab.act(Action::Ready);
        tab
    }

    /// As the teacher's page has it.
    pub fn store(&self) -> Store<Device> {
        Store::new(self.clone(), Device::default(), String::new())
    }

    pub fn sleep(&self, hours: u64) {
        self.seconds.set(self.seconds.get() + hours * 3600);
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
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
    device: Device,
    session: Device,
    query: String,
    seed: u32,
}

impl Tab {
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Tab {
        self.seed += 1;
        let date = TODAY + self.device.seconds.replace(self.device.seconds.get() + 1);
        for effect in self.state.reduce(action.into(), Moment { now: self.now, date, seed: self.seed }) {
            match effect.clone() {
                Effect::Store(change) => self.store.apply(change),
                Effect::Reseat(reseating) => {
                    let saved = self.store.reseat(reseating);
                    self.act(Action::TakeOver(saved.into()));
                }
                _ => {}
            }
            self.effects.push(effect);
        }
        match self.state.news_of_saving(self.store.has_kept_all()) {
            Some(news) => self.act(news),
            None => self,
        }
    }

    pub fn reload(&mut self) -> &mut Tab {
        *self = self.device.open_in(self.session.clone(), &self.query, Arrival::Returning);
        self
    }

    /// Hears that another tab has changed a key.
    pub fn hear(&mut self, key: &str) -> &mut Tab {
        match self.store.news_of(key) {
            Some(news) => self.act(news),
            None => self,
        }
    }

    /// Opens a link in this same tab.
    pub fn follow(&mut self, query: &str) -> &mut Tab {
        *self = self.device.open_in(self.session.clone(), query, Arrival::ByLink);
        self
    }

    /// The host's `load`.
    pub fn load(&mut self, options: serde_json::Value) -> &mut Tab {
        let message = serde_json::json!({ "target": crate::GAME_NAME, "type": "load", "options": options });
        self.act(Action::Host { origin: "https://a.example".into(), json: message.to_string() })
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

    /// Asks for the hint that the hand would point at.
    pub fn hint(&mut self) -> &mut Tab {
        let Some(exercises::Cue::IfStuck(hint)) = self.state.attempt().play.cue() else {
            panic!("no hint is on offer")
        };
        self.act(Action::Play(hint))
    }

    pub fn add_player(&mut self, name: &str) -> &mut Tab {
        let profile = Profile { animal: self.state.roster.rarest_animal(), name: name.into(), tag: 0 };
        self.act(Action::Reseat(Reseating::Add(profile)))
    }

    pub fn switch_to(&mut self, id: PlayerId) -> &mut Tab {
        self.act(Action::Reseat(Reseating::Switch(id)))
    }

    pub fn slips(&self) -> &[exercises::Slip] {
        &self.state.attempt().slips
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
        let json = |effect| if let Effect::Post(message) = effect { Some(serde_json::json!(message)) } else { None };
        self.effects.drain(..).filter_map(json).collect()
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

pub fn step(id: &str) -> Task {
    Task::Step(crate::course::path::Step::all().find(|step| step.id() == id).unwrap())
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
