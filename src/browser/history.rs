//! The tab's history, and how this page came to be in it.

use super::host;
use crate::GAME_NAME;
use crate::app::Arrival;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};

/// How the page came to be opened, and a name for its place in the tab that a reload leaves as it is.
pub fn arrival() -> (Arrival, String) {
    let (frames, name) = (host::place_in_tab(), window().name().unwrap_or_default());
    let by = |is_returning| if is_returning { Arrival::Returning } else { Arrival::ByLink };
    // A browser doesn't tell a frame that its host was reloaded. web/embed.js does, in the frame's name.
    match name.splitn(3, ' ').collect::<Vec<_>>()[..] {
        _ if frames.is_empty() => (by(is_returning()), frames),
        [GAME_NAME, how, host_page] => (by(how != "navigate"), frames + host_page),
        // Going to another page makes the history longer, and a reload doesn't.
        _ => {
            let length = window().history().and_then(|history| history.length()).unwrap_or(0);
            (Arrival::Unknown, format!("{frames}{length} {}", document().referrer()))
        }
    }
}

fn is_returning() -> bool {
    let entry = window().performance().map(|performance| performance.get_entries_by_type("navigation").get(0));
    let timing = entry.filter(|entry| entry.is_object()).map(PerformanceNavigationTiming::unchecked_from_js);
    matches!(timing.map(|timing| timing.type_()), Some(NavigationType::Reload | NavigationType::BackForward))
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
