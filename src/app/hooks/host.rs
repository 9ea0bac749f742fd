//! Greets the page that embeds the game, hears its commands and tells it the height that the game needs.

use super::Dispatch;
use crate::app::Action;
use crate::browser::{find, host};
use crate::components::use_window_event;
use crate::formats::host::LARGEST_MESSAGE;
use crate::formats::link::Audience;
use crate::model::GAME_NAME;
use gloo_utils::window;
use yew::prelude::*;

/// From these widths on, a frame is given the shape of layout-beside.css, squarish and wide.
const SQUARE_FRAME: u32 = 560;
const WIDE_FRAME: u32 = 760;
/// Under the buttons of a tall frame.
const LAST_MARGIN: i32 = 8;

#[hook]
pub fn use_host(audience: &Audience, dispatch: &Dispatch) {
    let audience = audience.clone();
    let hear = move |event| host::read(&event, audience.target()?, GAME_NAME, LARGEST_MESSAGE).map(Action::Host);
    use_window_event("message", dispatch.on_some(hear));

    let ready = dispatch.on(Action::Ready);
    use_effect_with((), move |()| ready.emit(()));

    let reported = use_mut_ref(|| 0);
    let report_height = dispatch.on_some(move |()| {
        let height = needed_height()?;
        (reported.replace(height) != height).then_some(Action::NeedsHeight(height))
    });
    use_window_event("resize", report_height.reform(drop));
    use_effect(move || report_height.emit(()));
}

/// The height at which a frame shows the game best. The game fills whatever height it is given, so this comes from
/// the width: an answer taken from the height would feed on itself and grow.
fn needed_height() -> Option<u32> {
    // Asking for the width makes the browser lay the page out, so a page with no host doesn't.
    let width = host::is_present().then(window)?.inner_width().ok()?.as_f64()? as u32;
    Some(if width >= WIDE_FRAME {
        (width - 280).min(900)
    } else if width >= SQUARE_FRAME {
        width - 60
    } else if find(".race").is_some() {
        // Its toolbar scrolls where it must, which only a course of many tasks makes it do.
        let many = find(".many").map_or(0, |strip| strip.offset_height() as u32);
        width + 350 + many
    } else {
        let scrolled_away = |part| find(part).map_or(0, |part| part.scroll_height() - part.client_height());
        let shown = find(".controls").map_or(0, |last| last.offset_top() + last.offset_height());
        let content = (shown + scrolled_away(".talk") + scrolled_away(".controls") + LAST_MARGIN) as u32;
        // In a tall frame the board is as wide as it can be, so the content no longer depends on the height.
        content.max(width + 350)
    })
}
