//! Keeps the keyboard's focus somewhere useful as the page changes.

use super::{call, document, find, soon};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

const DIALOG: &str = "[role=dialog]";
const BOARD_STOP: &str = "[data-square][tabindex='0']";

#[derive(Default)]
pub struct FocusKeeper {
    before_render: Option<HtmlElement>,
    opener: Option<HtmlElement>,
    had_dialog: bool,
}

impl FocusKeeper {
    pub fn before_render(&mut self) {
        // A busy Yew may take another message between a render that removes the focused button and `after_render`.
        self.before_render = focused().or(self.before_render.take());
    }

    /// A dialog takes the focus and gives it back. Where the focused button has gone, the board gets it.
    pub fn after_render(&mut self, has_dialog: bool) {
        let (dialog, before) = (has_dialog.then(|| find(DIALOG)).flatten(), self.before_render.take());
        let had_dialog = std::mem::replace(&mut self.had_dialog, dialog.is_some());
        let target = match dialog {
            Some(dialog) => {
                if !had_dialog {
                    self.opener = before;
                }
                let holds_focus = focused().is_some_and(|element| dialog.contains(Some(&element)));
                (!holds_focus).then_some(dialog)
            }
            None if had_dialog => {
                self.opener.take().filter(|opener| opener.is_connected()).or_else(|| find(BOARD_STOP))
            }
            None => {
                // Taking the focus lays the page out, which would lengthen the task that has just changed it.
                if before.is_some_and(|element| !element.is_connected()) {
                    soon(Box::new(|| focus_in_place(find(BOARD_STOP).filter(|_| focused().is_none()))));
                }
                None
            }
        };
        focus_in_place(target);
    }
}

fn focus_in_place(target: Option<HtmlElement>) {
    if let Some(target) = target {
        call(&target, "focus", &[&js_sys::JSON::parse(r#"{"preventScroll":true}"#).unwrap_or_default()]);
    }
}

fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|element| element.tag_name() != "BODY").map(JsCast::unchecked_into)
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Makes Tab go round within the open dialog.
pub fn keep_tab_in_dialog(event: &KeyboardEvent) -> Option<()> {
    let dialog = find(DIALOG)?;
    let stops = dialog.query_selector_all("button, a, input, select, textarea, [tabindex='0']").ok()?;
    let (first, last) = (stops.get(0)?, stops.get(stops.length().checked_sub(1)?)?);
    let (edge, other_edge) = if event.shift_key() { (first, last) } else { (last, first) };
    let active = focused()?;
    if edge == **active || (event.shift_key() && active == dialog) {
        event.prevent_default();
        other_edge.unchecked_into::<HtmlElement>().focus().ok()?;
    }
    Some(())
}
