//! A stand-in for the page, through which every folder tests its part of the reducer.

mod challenges;
mod hand;
mod links;
mod lone_child;
mod race_screen;
mod reloads;
mod replay;
mod saved_work;
mod shared_device;
mod truth;
mod voice;
mod walk;

pub use super::{Action, Dialog, Effect, Moment, Sound};
pub use crate::core::tests::{seeded, square};
pub use crate::core::{Millis, Side};
pub use crate::course::{PlayerChange, PlayerId};
pub use crate::course::{Task, Variant};
pub use crate::exercises::race;
pub use crate::formats::host::{GameResult, PublicState, Reason};
pub use crate::formats::link::Query;
pub use crate::model::{Choice, Held, Input, Players, Profile, Setting};

use super::Arrival;
use super::frame::Frame;
use super::runtime::Runtime;
use crate::browser::Storage;
use crate::exercises;
use crate::formats::storage::{Scope, Store};
use std::cell::{Cell, RefCell};
use std::{collections::BTreeMap, ops::Deref, rc::Rc};

/// Each rook is one move from home.
pub const ROOKS: &str = "fen=8/8/r7/8/8/R7/8/8";
/// In seconds since 1970.
pub const TODAY: u64 = 1_800_000_000;

#[derive(Clone, Default)]
pub struct Device {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    pub is_full: Rc<Cell<bool>>,
    /// How many pages have been opened, which gives each its seed.
    pages: Rc<Cell<u32>>,
    /// Goes up with each action, as the date does.
    seconds: Rc<Cell<u64>>,
}

impl Storage for Device {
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
        self.open_framed("", query)
    }

    /// `frame` names a host's page and a frame on it.
    pub fn open_framed(&self, frame: &str, query: &str) -> Tab {
        self.open_in(
            Device::default(),
            query,
            Frame { name: frame.into(), arrival: Arrival::ByLink, foreign_host: None },
        )
    }

    fn open_in(&self, session: Device, query: &str, frame: Frame) -> Tab {
        let runtime = Runtime::launch(self.clone(), session.clone(), query, &frame, self.moment(0, self.next_seed()));
        let (device, query, frame) = (self.clone(), query.into(), frame.name);
        let mut tab = Tab { effects: Vec::new(), runtime, device, session, query, frame, now: 0, seed: 7 };
        tab.act(Action::Ready);
        tab
    }

    /// As the teacher's page has it.
    pub fn store(&self) -> Store<Device> {
        Store::new(self.clone(), Device::default(), Scope::new("", false), "", self.next_seed())
    }

    fn next_seed(&self) -> u32 {
        7 + self.pages.replace(self.pages.get() + 1)
    }

    fn moment(&self, now: Millis, seed: u32) -> Moment {
        let date = TODAY + self.seconds.get();
        Moment { now, date, day: (date / 86_400) as u32, seed }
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

/// The page's own effect loop, with no browser around it.
pub struct Tab {
    runtime: Runtime<Device>,
    pub effects: Vec<Effect>,
    pub now: Millis,
    device: Device,
    session: Device,
    query: String,
    frame: String,
    seed: u32,
}

impl Deref for Tab {
    type Target = Runtime<Device>;

    fn deref(&self) -> &Runtime<Device> {
        &self.runtime
    }
}

impl Tab {
    pub fn act(&mut self, action: impl Into<Action>) -> &mut Tab {
        let moment = self.next_moment();
        self.effects.extend(self.runtime.dispatch(action.into(), moment));
        self
    }

    /// Hears from the browser that another tab has stored something.
    pub fn hear(&mut self) -> &mut Tab {
        let moment = self.next_moment();
        self.effects.extend(self.runtime.hear_other_tab(moment));
        self
    }

    fn next_moment(&mut self) -> Moment {
        self.seed += 1;
        let moment = self.device.moment(self.now, self.seed);
        self.device.seconds.set(self.device.seconds.get() + 1);
        moment
    }

    pub fn reload(&mut self) -> &mut Tab {
        *self = self.at(&self.query, Arrival::Returning);
        self
    }

    /// Opens a link in this same tab.
    pub fn follow(&mut self, query: &str) -> &mut Tab {
        *self = self.at(query, Arrival::ByLink);
        self
    }

    fn at(&self, query: &str, arrival: Arrival) -> Tab {
        self.device.open_in(
            self.session.clone(),
            query,
            Frame { name: self.frame.clone(), arrival, foreign_host: None },
        )
    }

    /// How many of the course's tasks are finished.
    pub fn ticks(&self) -> usize {
        self.state.run().results.iter().flatten().count()
    }

    /// The host's `load`.
    pub fn load(&mut self, options: serde_json::Value) -> &mut Tab {
        let message = serde_json::json!({ "target": crate::model::GAME_NAME, "type": "load", "options": options });
        self.act(Action::Host(message.to_string()))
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
        self.act(Action::ChangePlayer(PlayerChange::Add(profile)))
    }

    pub fn switch_to(&mut self, id: PlayerId) -> &mut Tab {
        self.act(Action::ChangePlayer(PlayerChange::Switch(id)))
    }

    pub fn slips(&self) -> &[crate::model::Slip] {
        &self.state.attempt().slips
    }

    pub fn shown(&self) -> PublicState {
        self.state.public_state()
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
        self.state.attempt().play.race().unwrap().record().moves_text()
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
    Task::lesson(number).unwrap()
}

pub fn step(id: &str) -> Task {
    Task::from_id(id).unwrap()
}

pub fn roll() -> Action {
    Action::Roll(Default::default())
}

pub fn pause(is_paused: bool) -> Action {
    race::Action::Pause(is_paused).into()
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

macro_rules! played {
    ($($action:ty),*) => {$(
        impl From<$action> for Action {
            fn from(action: $action) -> Action {
                Action::Play(action.into())
            }
        }
    )*};
}

played!(race::Action, exercises::pawns::Action, exercises::collect::Action, exercises::quiz::Action);
played!(exercises::setup::guided::Action, exercises::setup::memory::Action);
