//! Holds the state, runs the reducer and carries out its effects. `use_reducer` has no place for effects.

use super::{Dispatch, use_window_event};
use crate::app::{Action, Effect, State};
use crate::browser::{self, LocalShelf, Speaker, address, host};
use crate::storage::Store;
use std::rc::Rc;
use yew::prelude::*;

struct Runtime {
    state: Rc<State>,
    store: Store<LocalShelf>,
    speaker: Speaker,
}

impl Runtime {
    fn launch() -> Runtime {
        let mut store = Store::new(LocalShelf);
        let (saved, set_aside) = store.load();
        let state = State::launch(&address::query(), saved, set_aside, browser::moment().seed);
        Runtime { state: state.into(), store, speaker: Speaker::default() }
    }

    fn reduce(&mut self, action: Action) {
        for effect in Rc::make_mut(&mut self.state).reduce(action, browser::moment()) {
            match effect {
                Effect::Play(sound) => self.speaker.play(sound),
                Effect::Store(change) => self.store.apply(change),
                Effect::Post(notice) => host::post(|| self.state.message(&notice), &self.state.page.audience),
            }
        }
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

    let reload_results = dispatch.on_some({
        let runtime = runtime.clone();
        move |event| {
            LocalShelf::is_about_the_game(&event)
                .then(|| Action::ResultsChanged(runtime.borrow_mut().store.load().0.results))
        }
    });
    use_window_event("storage", reload_results);

    let wake_speaker = Callback::from({
        let runtime = runtime.clone();
        move |_| {
            let Runtime { state, speaker, .. } = &*runtime.borrow();
            if state.settings.sound {
                speaker.wake();
            }
        }
    });
    use_window_event("pointerup", wake_speaker.clone());
    use_window_event("keydown", wake_speaker);

    let state = runtime.borrow().state.clone();
    (state, Dispatch::clone(&dispatch))
}
