//! Sends an action after a pause.

use super::Dispatch;
use crate::app::Action;
use gloo_timers::callback::Interval;
use yew::prelude::*;

/// `due` is the action and its pause in milliseconds. The pause begins again when it or `key` changes, and the action
/// is repeated for as long as neither does.
#[hook]
pub fn use_timer(dispatch: &Dispatch, due: Option<(Action, u32)>, key: u64) {
    let dispatch = dispatch.clone();
    use_effect_with((due, key), move |(due, _)| {
        let timer =
            due.clone().map(|(action, pause_ms)| Interval::new(pause_ms, move || dispatch.send(action.clone())));
        || drop(timer)
    });
}
