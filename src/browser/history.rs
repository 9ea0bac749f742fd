//! The tab's history, and how this page came to be in it.

use crate::GAME_NAME;
use crate::app::Arrival;
use gloo_utils::window;
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};

pub fn arrival() -> Arrival {
    let entry = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    match entry
        .filter(|entry| entry.is_object())
        .map(|entry| entry.unchecked_into::<PerformanceNavigationTiming>().type_())
    {
        Some(NavigationType::Reload | NavigationType::BackForward) => Arrival::Returning,
        _ => Arrival::ByLink,
    }
}

pub fn is_on_own_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state == GAME_NAME)
}

/// Says whether the browser allowed it.
pub fn add_own_entry() -> bool {
    window().history().and_then(|history| history.push_state(&GAME_NAME.into(), "")).is_ok()
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}
