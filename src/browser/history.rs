//! The tab's history, and how this page came to be in it.

use super::{WebShelf, host};
use crate::GAME_NAME;
use crate::app::Arrival;
use crate::storage::Shelf;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{NavigationType, PerformanceNavigationTiming};

const LONGEST_RELOAD_SECONDS: u64 = 10;

/// How the page came to be opened, and a name for its place in the tab that a reload leaves as it is.
pub fn arrival() -> (Arrival, String) {
    let (frames, name) = (host::place_in_tab(), window().name().unwrap_or_default());
    let by = |is_returning| if is_returning { Arrival::Returning } else { Arrival::ByLink };
    // A browser doesn't tell a frame that its host was reloaded. The element does, in the frame's name.
    match name.splitn(3, ' ').collect::<Vec<_>>()[..] {
        _ if frames.is_empty() => (by(is_returning()), frames),
        [GAME_NAME, how, host_page] => (by(how != "navigate"), frames + host_page),
        _ => (by(has_just_left(&frames)), frames),
    }
}

/// A plain frame can only guess. A reload is quick, and unlike going to another page it leaves the history as long.
fn has_just_left(place: &str) -> bool {
    let noted = WebShelf::Tab
        .get(&left_key(place))
        .and_then(|text| text.split_once(' ').map(|(length, date)| [length, date].map(str::parse::<u64>)));
    let [length, date] = leaving_now();
    noted.is_some_and(|noted| matches!(noted, [Ok(then), Ok(when)] if then == length && date.abs_diff(when) <= LONGEST_RELOAD_SECONDS))
}

/// Call as the page goes, for `has_just_left`.
pub fn note_leaving(place: &str) {
    if host::is_present() {
        let [length, date] = leaving_now();
        WebShelf::Tab.set(&left_key(place), &format!("{length} {date}"));
    }
}

fn leaving_now() -> [u64; 2] {
    [window().history().and_then(|history| history.length()).unwrap_or(0).into(), super::moment().date]
}

fn left_key(place: &str) -> String {
    format!("{GAME_NAME}:left:{place} {}", document().referrer())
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
