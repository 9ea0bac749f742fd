//! The page: the top bar, the exercise or the editor, the dialog and what a screen reader hears.

use super::StateProps;
use super::around::around;
use super::dialogs::OpenDialog;
use super::notices::Notices;
use super::top_bar::TopBar;
use crate::app::state::Saving;
use crate::app::{Dialog, State};
use crate::components::Concern;
use crate::teacher::{EditorView, Sheets};
use yew::prelude::*;

#[component]
pub fn Page(StateProps { state }: &StateProps) -> Html {
    let (shown, is_covered) = (state.snapshot(), state.dialog.is_some());
    let notices = html! { <Notices sentences={notices(state)} /> };
    let has_offer = state.sitting.replaced.is_some() && state.editor.is_none();
    html! {
        <>
            if state.is_printing || state.dialog == Some(Dialog::Worksheet) {
                <div class="for-print"><Sheets assignment={state.shown_assignment()} /></div>
            }
            <main
                class="app"
                data-game=""
                data-mode={shown.mode.to_string()}
                data-fen={shown.fen.to_string()}
                data-variant={shown.variant.to_string()}
                data-task={shown.task.map(|place| place.to_string())}
                data-turn={shown.turn.to_string()}
                data-result={shown.result.to_string()}
                data-reason={shown.reason.map(|reason| reason.to_string())}
                aria-hidden={is_covered.then_some("true")}
                inert={is_covered}
            >
                <TopBar title={state.link.course.title.clone()} page={state.page.clone()} language={state.language()}
                    has_sound={state.settings.sound} {has_offer} />
                if let Some(editor) = &state.editor {
                    <EditorView editor={editor.clone()} game={state.attempt().play.status().board}
                        near_side={state.near_side()} {notices} />
                } else {
                    { state.attempt().play.view(around(state, notices)) }
                }
            </main>
            if let Some(dialog) = state.dialog {
                <OpenDialog key={<&str>::from(dialog)} {dialog} {state} />
            }
            <div class="unseen" aria-live="polite" aria-atomic="true" data-announcement="">
                <p key={state.announcement.number}>{ &state.announcement.text }</p>
            </div>
        </>
    }
}

fn notices(state: &State) -> Vec<(Concern, String)> {
    let words = &state.texts().problems;
    let problems = state.problems.iter().map(|problem| (Concern::BadInput, (words.option)(problem)));
    let others = [
        state.clash.map(|clash| (Concern::Other, (words.clash)(clash))),
        state.has_set_aside.then(|| (Concern::Other, words.set_aside.into())),
        (state.saving == Saving::Fails).then(|| (Concern::Unsaved, words.unsaved.into())),
        state.is_unrecorded.then(|| (Concern::Unsaved, words.unrecorded.into())),
    ];
    problems.chain(others.into_iter().flatten()).collect()
}
