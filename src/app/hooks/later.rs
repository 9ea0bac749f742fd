//! Ways to put off costly drawing, so that no one task holds a slow tablet up.

use super::use_window_event;
use crate::browser::{Lookout, in_next_task, is_in_fingers_click};
use yew::prelude::*;

/// Gives the reference for a part of a dialog, and whether that part has been in view or close to it.
#[hook]
pub fn use_has_come_near() -> (NodeRef, bool) {
    let (part, has_come_near) = (use_node_ref(), use_state_eq(|| false));
    let setter = has_come_near.setter();
    use_effect_with(part.clone(), |part| {
        let lookout = part.cast().and_then(|part| Lookout::new(&part, move || setter.set(true)));
        || drop(lookout)
    });
    (part, *has_come_near)
}

/// Gives a callback that draws the page again. After a finger's click Chromium lays the page out within the same task,
/// so there the drawing gets a task of its own.
#[hook]
pub fn use_redraw() -> Callback<()> {
    let (redraw, is_due) = (use_force_update(), use_mut_ref(|| false));
    let catch_up = Callback::from({
        let is_due = is_due.clone();
        move |()| {
            if is_due.take() {
                redraw.force_update();
            }
        }
    });
    // Input goes ahead of every task, and must not meet the old page.
    use_window_event("pointerdown", catch_up.reform(drop));
    Callback::from(move |()| {
        is_due.replace(true);
        let catch_up = catch_up.clone();
        if is_in_fingers_click() { in_next_task(move || catch_up.emit(())) } else { catch_up.emit(()) }
    })
}
