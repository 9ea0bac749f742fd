//! The address, storage, the host window, sound, time and the rest of what only a browser can do.

pub mod address;
pub mod focus;
pub mod host;
pub mod page;
pub mod pointer;
mod shelf;
mod sound;
pub mod speech;

pub use shelf::LocalShelf;
pub use sound::Speaker;

use crate::state::Moment;
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{Document, Event, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Listens on the window, ahead of the elements in it, until the listener is dropped.
pub fn listen(name: &'static str, handler: Box<dyn FnMut(&Event)>) -> EventListener {
    let options = gloo_events::EventListenerOptions { phase: gloo_events::EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&window(), name, options, handler)
}

/// Milliseconds since the page opened. Unlike the date, it can't be set back.
pub fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

/// Takes a boxed closure, so that the timer's glue is compiled once.
pub fn after(delay_ms: u32, then: Box<dyn FnOnce()>) -> Timeout {
    Timeout::new(delay_ms, then)
}

/// Runs `then` in a task of its own, so that the present one ends sooner.
pub fn soon(then: Box<dyn FnOnce()>) {
    call(&window(), "setTimeout", &[&wasm_bindgen::closure::Closure::once_into_js(then)]);
}

pub fn moment() -> Moment {
    Moment { now: now() as u64, seed: (js_sys::Math::random() * f64::from(u32::MAX)) as u32 }
}

/// A property that a browser may lack, or may refuse to give.
fn property(of: &JsValue, name: &str) -> Option<JsValue> {
    js_sys::Reflect::get(of, &name.into()).ok().filter(JsValue::is_truthy)
}

/// Calls a method that a browser may lack. `None` if it does, or if the call throws.
fn call(on: &JsValue, name: &str, arguments: &[&JsValue]) -> Option<JsValue> {
    let method: js_sys::Function = property(on, name)?.unchecked_into();
    method.apply(on, &arguments.iter().collect()).ok()
}

/// Runs `then` with whether a promise was kept. No promise counts as a broken one.
fn when_settled(promise: Option<JsValue>, then: std::rc::Rc<dyn Fn(bool)>) {
    let [kept, broken] = [true, false].map(|outcome| {
        let then = then.clone();
        wasm_bindgen::closure::Closure::once_into_js(move || then(outcome))
    });
    if promise.and_then(|promise| call(&promise, "then", &[&kept, &broken])).is_none() {
        then(false);
    }
}
