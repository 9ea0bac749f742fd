//! Holds the state, runs the reducer and carries out its effects. `use_reducer` has no place for effects.

use super::{Dispatch, use_window_event};
use crate::app::{Action, Effect, State};
use crate::browser::{self, Speaker, WebShelf, address, history, host};
use crate::look::Part;
use crate::storage::{Change, Store};
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

struct Runtime {
    state: Rc<State>,
    store: Store<WebShelf>,
    speaker: Speaker,
    has_asked_to_persist: bool,
    /// A second press takes the place of the first, so a double tap opens one tab.
    leaving: Option<Timeout>,
}

impl Runtime {
    fn launch() -> Runtime {
        let (query, (arrival, place)) = (address::query(), history::arrival());
        let mut store = Store::new(WebShelf::Device, WebShelf::Tab, format!("{place} {query}"));
        let state = State::launch(&query, arrival, store.load(), browser::moment().seed);
        Runtime { state: state.into(), store, speaker: Speaker::default(), has_asked_to_persist: false, leaving: None }
    }

    fn reduce(&mut self, action: Action) {
        for effect in Rc::make_mut(&mut self.state).reduce(action, browser::moment()) {
            match effect {
                Effect::Play(sound) => self.speaker.play(sound),
                Effect::Store(change) => self.keep(change),
                Effect::Reseat(reseating) => {
                    let saved = self.store.reseat(reseating);
                    self.reduce(Action::TakeOver(saved.into()));
                }
                Effect::LeadTo(address) => self.leaving = Some(host::lead_to(address)),
                Effect::Post(message) => host::post(&message, &self.state.page.audience),
            }
        }
        if let Some(news) = self.state.news_of_saving(self.store.has_kept_all()) {
            self.reduce(news);
        }
    }

    fn keep(&mut self, change: Change) {
        if !matches!(change, Change::Visit(_)) && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            browser::ask_to_persist();
        }
        self.store.apply(change);
    }
}

#[hook]
pub fn use_store() -> (Rc<State>, Dispatch) {
    let (runtime, redraw) = (use_mut_ref(Runtime::launch), use_force_update());
    let dispatch = use_memo((), |()| {
        let runtime = runtime.clone();
        Dispatch::new(Callback::from(move |action| {
            runtime.borrow_mut().reduce(action);
            redraw.force_update();
        }))
    });

    let hear_other_tab = dispatch.on_some({
        let runtime = runtime.clone();
        move |event: Event| runtime.borrow_mut().store.news_of(&event.unchecked_ref::<StorageEvent>().key()?)
    });
    use_window_event("storage", hear_other_tab);

    let wake_speaker = Callback::from({
        let runtime = runtime.clone();
        move |_| {
            let Runtime { state, speaker, .. } = &*runtime.borrow();
            if state.settings.sound {
                speaker.wake(state.page.look.shows(Part::Sound));
            }
        }
    });
    use_window_event("pointerup", wake_speaker.clone());
    use_window_event("keydown", wake_speaker);

    let state = runtime.borrow().state.clone();
    (state, Dispatch::clone(&dispatch))
}
