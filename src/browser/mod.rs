//! The address, storage, the host window, sound, time and the rest of what only a browser can do.

pub mod address;
pub mod focus;
pub mod fullscreen;
pub mod history;
pub mod host;
mod nearness;
pub mod page;
mod shelf;
mod sound;
pub mod speech;
pub mod transfer;

pub use nearness::Lookout;
pub use shelf::{WebShelf, ask_to_persist};
pub use sound::Speaker;

use crate::app::Moment;
use gloo_utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::HtmlElement;

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Its time is that since the page opened. Unlike the date, that can't be set back.
pub fn moment() -> Moment {
    let now = window().performance().map_or(0.0, |performance| performance.now());
    Moment {
        now: now as u64,
        date: (js_sys::Date::now() / 1000.0) as u64,
        seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32,
    }
}

/// Lets a request that the browser may refuse fail in silence.
fn ignore_refusal(promise: js_sys::Promise) {
    drop(JsFuture::from(promise));
}
