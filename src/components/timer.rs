//! A side's clock. While it runs, it asks the reducer to look at the time whenever its face should change.

use super::art::icon;
use super::element::{datum, flag};
use crate::browser::after;
use crate::core::{Millis, clock_face};
use crate::state::Action;
use gloo_timers::callback::Timeout;
use yew::prelude::*;

const LOW_TIME: Millis = 10_000;
/// With no limit there is no face, but the time played is still counted.
const UNTIMED_TICK: u32 = 4000;

#[derive(PartialEq, Properties)]
pub struct TimerProps {
    pub left: Option<Millis>,
    pub is_running: bool,
    pub label: &'static str,
    pub dispatch: Callback<Action>,
}

pub struct Timer {
    next_tick: Option<Timeout>,
}

impl Component for Timer {
    type Message = ();
    type Properties = TimerProps;

    fn create(_: &Context<Self>) -> Timer {
        Timer { next_tick: None }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().dispatch.emit(Action::Tick);
        true
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (props, link) = (context.props(), context.link().clone());
        let delay = props.left.map_or(UNTIMED_TICK, |left| (left.saturating_sub(1) % 1000) as u32 + 2);
        self.next_tick = props.is_running.then(|| after(delay, Box::new(move || link.send_message(()))));
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &TimerProps { left: Some(left), is_running, label, .. } = context.props() else { return Html::default() };
        html! {
            <span class="clock" role="timer" aria-label={label} data-running={flag(is_running)} data-low={flag(left <= LOW_TIME)}>
                { icon("clock") }
                { datum(&["data-clock"], clock_face(left)) }
            </span>
        }
    }
}
