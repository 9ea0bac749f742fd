//! Greets the page that embeds the game, hears its commands and tells it the height that the game needs.

use super::{Dispatch, use_window_event};
use crate::app::Action;
use crate::browser::{history, host};
use yew::prelude::*;

#[hook]
pub fn use_host(dispatch: &Dispatch) {
    let hear = |event| host::read(&event).map(|(origin, json)| Action::Host { origin, json });
    use_window_event("message", dispatch.on_some(hear));

    // By the time that the page goes, its frame may have lost its place.
    let place = use_memo((), |()| host::place_in_tab());
    use_window_event("pagehide", Callback::from(move |_| history::note_leaving(&place)));

    let ready = dispatch.on(Action::Ready);
    use_effect_with((), move |()| ready.emit(()));

    let reported = use_mut_ref(|| 0);
    let report_height = dispatch.on_some(move |()| {
        let height = host::needed_height()?;
        (reported.replace(height) != height).then_some(Action::NeedsHeight(height))
    });
    use_window_event("resize", report_height.reform(drop));
    use_effect(move || report_height.emit(()));
}
