//! The page: the top bar, the exercise or the editor, the dialog and what a screen reader hears.

use super::StateProps;
use super::dialogs::OpenDialog;
use super::notices::Notices;
use super::top_bar::TopBar;
use crate::app::state::Saving;
use crate::app::{Action, Dialog, State};
use crate::components::{Button, Concern, Symbol};
use crate::course::view::{Onward, Picker};
use crate::course::{Attempt, Next};
use crate::exercises::Around;
use crate::look::Part;
use crate::teacher::{EditorView, Sheets};
use std::rc::Rc;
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

fn around(state: &State, notices: Html) -> Around {
    let (Attempt { assignment, play, is_replay, .. }, look) = (state.attempt(), &state.page.look);
    let progress = Rc::new(state.progress());
    let offers_results = play.score().is_none() || progress.next() != Next::Game;
    Around {
        near_side: state.near_side(),
        shows_homes: state.settings.ghosts,
        is_face_to_face: state.settings.face_to_face,
        brief: assignment.task.brief(state.texts()),
        is_replay: *is_replay,
        look: look.clone(),
        best_moves: state.results.best(assignment.task).map(|best| best.moves),
        notices,
        picker: html! {
            <Picker progress={&progress} own={state.link.own.task} results={&state.results} {offers_results}
                offers_random={look.shows(Part::Random)} is_fresh={!state.attempt().is_touched()} />
        },
        onward: html! { <Onward progress={&progress} link={state.page.next.clone()} /> },
        back: html! {
            if state.sitting.game().is_some() && progress.place().is_none() {
                <Button name="back-to-game" label={state.texts().course.back_to_game} icon={Symbol::Previous}
                    wordless=true
                    action={Action::BackToGame} />
            }
        },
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
