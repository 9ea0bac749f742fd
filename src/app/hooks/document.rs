//! Keeps the document's language and colours in step with the state, and tells the reducer when nobody can see the game.

use super::{Dispatch, use_window_event};
use crate::app::{Action, State};
use crate::browser::page;
use gloo_utils::document;
use yew::prelude::*;

#[hook]
pub fn use_document(state: &State, dispatch: &Dispatch) {
    let dress = (state.language(), state.theme(), state.page.embed, state.link.course.title.clone());
    use_effect_with(dress, |(language, theme, is_embedded, title)| {
        page::dress(*language, *theme, *is_embedded, title.as_deref())
    });
    use_effect_with(state.page.look.clone(), page::paint);

    let report_visibility = dispatch.on_some(|()| Some(Action::Hidden(document().hidden())));
    use_window_event("visibilitychange", report_visibility.reform(drop));
    use_effect_with((), move |()| {
        if document().hidden() {
            report_visibility.emit(());
        }
    });
    use_window_event("beforeprint", dispatch.on(Action::Printing(true)));
    use_window_event("afterprint", dispatch.on(Action::Printing(false)));
}
