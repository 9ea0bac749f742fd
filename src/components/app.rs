//! The root component: it holds the state, runs the reducer, and carries out the effects.

use super::{Ui, page};
use crate::browser::focus::FocusKeeper;
use crate::browser::speech::{self, Voices};
use crate::browser::{self, LocalShelf, Speaker, address, after, host, pointer};
use crate::core::Solver;
use crate::state::{Action, Effect, Notice, Scheduled, State, Store};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use yew::prelude::*;

/// A slice of solving leaves most of a frame for drawing.
const SLICE_MS: f64 = 4.0;
/// The solver's nodes between two looks at the time.
const EFFORT: u32 = 200;

pub struct App {
    state: State,
    dispatch: Callback<Action>,
    store: Store<LocalShelf>,
    solver: Option<Solver>,
    next_slice: Option<Timeout>,
    scheduled: Option<(Scheduled, Timeout)>,
    speaker: Speaker,
    voices: Voices,
    focus: FocusKeeper,
    reported_height: u32,
    _listeners: Vec<EventListener>,
}

pub enum Message {
    Act(Action),
    Window(Event),
    Solve,
    FindVoices,
}

const WINDOW_EVENTS: [&str; 8] =
    ["message", "visibilitychange", "storage", "resize", "beforeprint", "afterprint", "pointerup", "keydown"];

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> App {
        let mut store = Store::new(LocalShelf);
        let (saved, set_aside) = store.load();
        let dispatch = context.link().callback(Message::Act);
        let report = dispatch.clone();
        let mut listeners = pointer::watch(Rc::new(move |input| report.emit(Action::Board(input))));
        for name in WINDOW_EVENTS {
            let link = context.link().clone();
            listeners
                .push(browser::listen(name, Box::new(move |event| link.send_message(Message::Window(event.clone())))));
        }
        let mut state = State::launch(&address::query(), saved, set_aside, browser::moment().seed);
        state.reduce(Action::Hidden(browser::page::is_hidden()), browser::moment());
        App {
            state,
            dispatch,
            store,
            solver: None,
            next_slice: None,
            scheduled: None,
            speaker: Speaker::default(),
            voices: Voices::default(),
            focus: FocusKeeper::default(),
            reported_height: 0,
            _listeners: listeners,
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.focus.before_render();
        let changed = match message {
            Message::Act(action) => self.reduce(action),
            Message::Window(event) => self.hear(&event).is_some_and(|action| self.reduce(action)),
            Message::Solve => {
                self.next_slice = None;
                self.solve_for(SLICE_MS)
            }
            Message::FindVoices => {
                self.voices = Voices::find();
                self.voices.of(self.state.language()).is_some()
            }
        };
        // The browser lays out the sheet as soon as this returns, so its answers can't wait.
        if self.state.printing {
            self.solve_for(f64::INFINITY);
        }
        self.set_timers(context);
        changed
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let state = &self.state;
        browser::page::dress(state.texts(), state.theme());
        page::view(&Ui {
            state,
            texts: state.texts(),
            dispatch: &self.dispatch,
            voice: self.voices.of(state.language()),
        })
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.perform(self.state.greeting());
            self.set_timers(context);
            // Asking for voices and audio can be slow, so both wait until the game is on the screen.
            let link = context.link().clone();
            let find_voices = move || link.send_message(Message::FindVoices);
            speech::on_voices_changed(Box::new(find_voices.clone()));
            after(50, Box::new(find_voices)).forget();
            after(50, Box::new(Speaker::prepare)).forget();
        }
        self.focus.after_render(self.state.dialog.is_some());
        self.report_height();
    }
}

impl App {
    /// Always true: whatever an action did, the views work out what to redraw.
    fn reduce(&mut self, action: Action) -> bool {
        if self.state.dialog.is_some() && matches!(action, Action::Show(_)) {
            speech::hush();
        }
        let effects = self.state.reduce(action, browser::moment());
        self.perform(effects);
        true
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Play(sound) => self.speaker.play(sound),
                Effect::Store(change) => self.store.apply(change),
                Effect::Post(notice) if host::is_present() => {
                    host::post(&notice.to_json(&self.state), &self.state.page.audience)
                }
                Effect::Post(_) => {}
            }
        }
    }

    /// The action that one of `WINDOW_EVENTS` calls for, if any.
    fn hear(&mut self, event: &Event) -> Option<Action> {
        match event.type_().as_str() {
            "message" => return host::read(event, &self.state.page.audience).map(Action::Host),
            "visibilitychange" => return Some(Action::Hidden(browser::page::is_hidden())),
            "storage" if LocalShelf::is_about_the_game(event) => {
                return Some(Action::ResultsChanged(self.store.load().0.results));
            }
            // A host page that is printed should show the game in its frame, not a corner of the worksheet.
            "beforeprint" if !self.state.page.embed => return Some(Action::Printing(true)),
            "afterprint" => return Some(Action::Printing(false)),
            "resize" => self.report_height(),
            "pointerup" | "keydown" if self.state.settings.sound => self.speaker.wake(),
            _ => {}
        }
        None
    }

    /// Works on what the state wants solved, and says whether anything was.
    fn solve_for(&mut self, duration_ms: f64) -> bool {
        let deadline = browser::now() + duration_ms;
        let mut has_solved = false;
        while let Some(army) = self.state.wanted() {
            let solver = self.solver.get_or_insert_with(Solver::new);
            let way = loop {
                match solver.advance(army, EFFORT) {
                    Some(way) => break way,
                    None if browser::now() >= deadline => return has_solved,
                    None => {}
                }
            };
            has_solved = self.reduce(Action::Solved(army, way));
            if browser::now() >= deadline {
                break;
            }
        }
        has_solved
    }

    fn set_timers(&mut self, context: &Context<Self>) {
        if self.next_slice.is_none() && self.state.wanted().is_some() {
            let link = context.link().clone();
            self.next_slice = Some(after(0, Box::new(move || link.send_message(Message::Solve))));
        }
        let due = self.state.scheduled();
        if due.as_ref() != self.scheduled.as_ref().map(|(scheduled, _)| scheduled) {
            self.scheduled = due.map(|due| {
                let (dispatch, action) = (self.dispatch.clone(), due.action.clone());
                let timeout = after(due.pause_ms, Box::new(move || dispatch.emit(action)));
                (due, timeout)
            });
        }
    }

    fn report_height(&mut self) {
        let Some(height) = host::is_present().then(host::needed_height) else { return };
        if std::mem::replace(&mut self.reported_height, height) != height {
            self.perform(vec![Effect::Post(Notice::Resize { height })]);
        }
    }
}
