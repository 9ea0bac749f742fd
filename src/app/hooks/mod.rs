//! The hooks that join the reducer to the browser.

mod back;
mod device;
mod dispatch;
mod document;
mod double_tap;
mod focus;
mod host;
mod later;
mod pointed;
mod store;
mod timer;
mod voice;

pub use back::use_back_button;
pub use device::{Device, use_device, use_device_found};
pub use dispatch::{Dispatch, use_dispatch};
pub use document::use_document;
pub use double_tap::use_double_tap_guard;
pub use focus::use_focus_keeper;
pub use host::use_host;
pub use later::use_has_come_near;
pub use pointed::{Pointed, use_pointed};
pub use store::use_store;
pub use timer::use_timer;
pub use voice::use_voice_over;

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_utils::window;
use yew::prelude::*;

/// Listens on the window, ahead of the elements in it, with the handler of the first render.
#[hook]
pub fn use_window_event(name: &'static str, handler: Callback<Event>) {
    use_effect_with(name, move |&name| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let listener =
            EventListener::new_with_options(&window(), name, options, move |event| handler.emit(event.clone()));
        || drop(listener)
    });
}
