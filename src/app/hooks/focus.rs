//! Keeps the keyboard's focus somewhere useful as the page changes.

use super::use_window_event;
use crate::browser::find;
use crate::browser::focus::{focus_in_place, focused};
use gloo_utils::document;
use web_sys::HtmlElement;
use yew::prelude::*;

const DIALOG: &str = "[role=dialog]";
const BOARD_STOP: &str = "[data-square][tabindex='0']";

/// A dialog takes the focus and gives it back. Where the focused button has gone, the board gets it.
#[hook]
pub fn use_focus_keeper(has_dialog: bool) {
    // What had the focus last, outside a dialog. A finger or a mouse has no use for getting it back.
    let last = use_mut_ref(|| None::<HtmlElement>);
    let remember = |keep: fn() -> Option<Option<HtmlElement>>| {
        let last = last.clone();
        Callback::from(move |_| keep().into_iter().for_each(|element| *last.borrow_mut() = element))
    };
    use_window_event("focusin", remember(|| find(DIALOG).is_none().then(focused)));
    use_window_event("pointerdown", remember(|| Some(None)));

    use_effect(move || {
        let target = if has_dialog {
            find(DIALOG).filter(|dialog| !dialog.contains(focused().as_deref().map(AsRef::as_ref)))
        } else if focused().is_none() && document().has_focus().unwrap_or(false) {
            last.borrow().clone().and_then(|last| if last.is_connected() { Some(last) } else { find(BOARD_STOP) })
        } else {
            None
        };
        target.iter().for_each(focus_in_place);
    });
}
