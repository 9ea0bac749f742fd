//! The window that embeds the game.

use super::{find, property, window};
use crate::state::{Audience, GAME_NAME, LARGEST_MESSAGE};
use js_sys::{JSON, Object};
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Window};

/// From these widths on, a frame is given the shape of layout-square.css and of layout-wide.css.
const SQUARE_FRAME: u32 = 560;
const WIDE_FRAME: u32 = 760;

fn parent() -> Option<Window> {
    window().parent().ok()?.filter(|parent| !Object::is(parent, &window()))
}

pub fn is_present() -> bool {
    parent().is_some()
}

pub fn post(json: &str, audience: &Audience) {
    if let (Some(parent), Some(target), Ok(message)) = (parent(), audience.target(), JSON::parse(json)) {
        // Fails only for an origin that the browser can't read, and then nothing should be sent.
        let _ = parent.post_message(&message, target);
    }
}

/// The JSON of a message that the parent window addressed to the game.
pub fn read(event: &Event, audience: &Audience) -> Option<String> {
    let event: &MessageEvent = event.unchecked_ref();
    let is_heard = Object::is(event.source()?.as_ref(), parent()?.as_ref()) && audience.includes(&event.origin());
    let data = is_heard.then(|| event.data())?;
    property(&data, "target").filter(|target| target == GAME_NAME)?;
    // A little past the limit is enough for the reader to refuse it, and keeps a huge one out of the wasm's memory.
    let json = JSON::stringify(&data).ok().filter(|json| json.is_string())?;
    json.slice(0, LARGEST_MESSAGE as u32 + 2).as_string()
}

/// The height at which the frame shows the game best. The game fills whatever height it is given, so this comes from
/// the width: an answer taken from the height would feed on itself and grow.
pub fn needed_height() -> u32 {
    let width = window().inner_width().ok().and_then(|width| width.as_f64()).unwrap_or(0.0) as u32;
    if width >= WIDE_FRAME {
        (width - 280).min(760)
    } else if width >= SQUARE_FRAME {
        width - 60
    } else {
        let content = find(".app").map_or(0, |app| app.offset_height() as u32);
        // In a tall frame the board is as wide as it can be, so the content no longer depends on the height.
        content.max(width + 340)
    }
}
