//! Tests of the reducer, through a stand-in for the page.

mod coach;
mod host;
mod learning;
mod options;
mod play;
mod replay;
mod storage;

use super::*;
use crate::core::tests::{answer, seeded, solve, square};
use crate::core::{Millis, Move, Variant};
use std::{cell::RefCell, collections::BTreeMap, rc::Rc};

/// Each rook is one move from home.
const ROOKS: &str = "fen=8/8/r7/8/8/R7/8/8";

#[derive(Clone, Default)]
struct Device(Rc<RefCell<BTreeMap<String, String>>>);

impl Shelf for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) {
        self.0.borrow_mut().insert(key.into(), text.into());
    }
}

impl Device {
    fn open(&self, query: &str) -> Tab {
        let mut store = Store::new(self.clone());
        let (saved, set_aside) = store.load();
        let state = State::launch(query, saved, set_aside, 7);
        let mut tab = Tab { effects: state.greeting(), state, store, now: 0, seed: 7 };
        tab.act(Action::Tick);
        tab
    }

    fn contents(&self) -> BTreeMap<String, String> {
        self.0.borrow().clone()
    }
}

fn open(query: &str) -> Tab {
    Device::default().open(query)
}

/// Does what `App` does around the reducer: it stores, and solves whatever is wanted.
struct Tab {
    state: State,
    store: Store<Device>,
    effects: Vec<Effect>,
    now: Millis,
    seed: u32,
}

impl Tab {
    fn act(&mut self, action: Action) -> &mut Tab {
        self.seed += 1;
        for effect in self.state.reduce(action, Moment { now: self.now, seed: self.seed }) {
            if let Effect::Store(change) = &effect {
                self.store.apply(change.clone());
            }
            self.effects.push(effect);
        }
        match self.state.wanted() {
            Some(army) => self.act(Action::Solved(army, solve(army))),
            None => self,
        }
    }

    fn ask(&mut self, action: PlayAction) -> &mut Tab {
        self.act(Action::Play(action))
    }

    /// Presses each square of a text like `b1c3 g8`.
    fn press(&mut self, squares: &str) -> &mut Tab {
        for name in squares.replace(' ', "").as_bytes().chunks(2) {
            self.act(Action::Board(Input::Press(square(str::from_utf8(name).unwrap()))));
        }
        self
    }

    fn wait(&mut self, seconds: Millis) -> &mut Tab {
        for _ in 0..seconds {
            self.now += 1000;
            self.act(Action::Tick);
        }
        self
    }

    /// Lets the computer, or a solution that plays by itself, go on for as long as it will.
    fn settle(&mut self) -> &mut Tab {
        while let Some(Scheduled { action, .. }) = self.state.scheduled() {
            self.act(action);
        }
        self
    }

    /// Plays best moves to the end of the game.
    fn finish(&mut self) -> &mut Tab {
        while let Some(side) = self.settle().state.round.game.turn() {
            let step = solve(self.state.round.game.position().armies[side])[0];
            self.press(&Move::of_step(side, step).to_string());
        }
        self
    }

    fn shown(&self) -> Snapshot {
        Snapshot::of(&self.state)
    }

    fn moves(&self) -> String {
        record::write_moves(self.state.round.game.moves())
    }

    fn remark(&self) -> String {
        self.state.remark.map(|remark| remark.describe(self.state.texts())).unwrap_or_default()
    }

    fn problems(&self) -> String {
        self.state.problems.iter().map(|problem| problem.describe(self.state.texts())).collect()
    }

    fn stars(&self) -> Option<u8> {
        self.state.round.stars(&self.state.known)
    }

    /// The messages to the host since this was last asked.
    fn posted(&mut self) -> Vec<serde_json::Value> {
        let json = |effect| if let Effect::Post(notice) = effect { Some(notice.to_json(&self.state)) } else { None };
        self.effects.drain(..).filter_map(json).map(|text| serde_json::from_str(&text).unwrap()).collect()
    }

    fn posted_types(&mut self) -> String {
        self.posted().iter().map(|message| message["type"].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    }
}

fn variant(number: usize) -> Action {
    Action::Begin(Start::Variant(Variant::numbered(number).unwrap()))
}
