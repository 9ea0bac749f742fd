//! Puts off costly drawing, so that a dialog opens sooner on a slow tablet.

use crate::browser::Lookout;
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
