//! The window that embeds the game.

use super::find;
use crate::GAME_NAME;
use crate::host::LARGEST_MESSAGE;
use crate::link::Audience;
use gloo_utils::window;
use js_sys::{JSON, Object, Reflect};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Window};

/// From these widths on, a frame is given the shape of layout-square.css and of layout-wide.css.
const SQUARE_FRAME: u32 = 560;
const WIDE_FRAME: u32 = 760;

fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| !Object::is(parent, &window()))
}

/// The message is made only where there is a host to get it.
pub fn post(json: impl FnOnce() -> String, audience: &Audience) {
    if let (Some(parent), Some(target)) = (parent(), audience.target()) {
        // Fails only for an origin that the browser can't read, and then nothing should be sent.
        let _ = JSON::parse(&json()).and_then(|message| parent.post_message(&message, target));
    }
}

/// The origin and the JSON of a message that the parent window addressed to the game.
pub fn read(event: &Event) -> Option<(String, String)> {
    let event: &MessageEvent = event.unchecked_ref();
    let data = Object::is(event.source()?.as_ref(), parent()?.as_ref()).then(|| event.data())?;
    Reflect::get(&data, &"target".into()).ok().filter(|target| target == GAME_NAME)?;
    // A little past the limit is enough for the reader to refuse it, and keeps a huge one out of the wasm's memory.
    let json = JSON::stringify(&data).ok().filter(|json| json.is_string())?;
    Some((event.origin(), json.slice(0, LARGEST_MESSAGE as u32 + 2).as_string()?))
}

/// The height at which a frame shows the game best. The game fills whatever height it is given, so this comes from
/// the width: an answer taken from the height would feed on itself and grow.
pub fn needed_height() -> Option<u32> {
    let width = parent().and_then(|_| window().inner_width().ok()?.as_f64())? as u32;
    Some(if width >= WIDE_FRAME {
        (width - 280).min(760)
    } else if width >= SQUARE_FRAME {
        width - 60
    } else {
        let content = find(".app").map_or(0, |app| app.offset_height() as u32);
        // In a tall frame the board is as wide as it can be, so the content no longer depends on the height.
        content.max(width + 340)
    })
}
