//! Makes the browser's Back close a dialog.
//!
//! The first dialog adds one entry to the history. Closing by a button leaves that entry for the next dialog, since
//! taking it off again is slow and would race with the player. Back from it with no dialog open simply goes on back.

use super::{Dispatch, use_window_event};
use crate::app::Action;
use crate::browser::{history, host};
use yew::prelude::*;

#[hook]
pub fn use_back_button(has_dialog: bool, dispatch: &Dispatch) {
    let (is_open, was_on_entry) = (use_mut_ref(|| false), use_mut_ref(history::is_on_own_entry));
    *is_open.borrow_mut() = has_dialog;
    use_effect_with(has_dialog, {
        let was_on_entry = was_on_entry.clone();
        // A frame shares its host's history, and must add nothing to it.
        move |&has_dialog| {
            if has_dialog && !host::is_present() && !history::is_on_own_entry() {
                *was_on_entry.borrow_mut() = history::add_own_entry();
            }
        }
    });
    let on_back = dispatch.on_some(move |_| {
        let is_on_entry = history::is_on_own_entry();
        let has_gone_back = was_on_entry.replace(is_on_entry) && !is_on_entry;
        if has_gone_back && !*is_open.borrow() {
            history::go_back();
        }
        has_gone_back.then_some(Action::CloseDialog)
    });
    use_window_event("popstate", on_back);
}
