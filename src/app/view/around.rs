//! What the page hands to an exercise's view: the settings, and the course's buttons.

use crate::app::{Action, Dialog, State};
use crate::components::{Button, Guide, Mood, Symbol};
use crate::course::view::{AfreshButton, Medal, Onward, Picker, ResultsButton};
use crate::course::{Attempt, Next};
use crate::exercises::Around;
use crate::look::Part;
use crate::report::SendReportButton;
use std::rc::Rc;
use yew::prelude::*;

pub fn around(state: &State, notices: Html) -> Around {
    let (Attempt { assignment, play, is_replay, .. }, look) = (state.attempt(), state.look());
    let progress = Rc::new(state.progress());
    // Whoever opens a finished course is the child who did it and wants to go on, or else the next child.
    let is_revisited = progress.has_arrived() && !state.attempt().is_touched();
    let is_report_due = state.is_report_due();
    let is_at_end = progress.next() == Next::Game && (is_revisited || play.score().is_some());
    let leads_to_results = is_at_end && !is_report_due;
    let onward = html! {
        <>
            if is_report_due {
                <SendReportButton is_main=true />
            }
            <Onward progress={&progress} link={state.page.next.clone()} is_main={!is_report_due} />
            if leads_to_results {
                <ResultsButton wordless=false />
            }
        </>
    };
    let is_on_own_page = !state.page.embed && !is_replay;
    let medal = state.new_medal;
    Around {
        near_side: state.near_side(),
        shows_ghosts: state.settings.ghosts,
        is_face_to_face: state.settings.face_to_face,
        brief: assignment.task.brief(state.texts()),
        news: progress
            .has_arrived()
            .then_some(state.texts().course.complete)
            .or(medal.and(Some(state.texts().path.medal_won))),
        medal: medal.map(|chapter| html! { <Medal {chapter} is_won=true /> }).unwrap_or_default(),
        is_replay: *is_replay,
        is_set: assignment.place.is_some(),
        is_lesson: state.is_lesson(),
        // A frame has no menu to keep it in.
        offers_sending: state.page.embed && state.can_send_game() && !state.link.course.is_listed(),
        offers_restart: !state.stows_restart(),
        offers_computer: is_on_own_page && state.can_choose_players(),
        best_moves: state.results.best(assignment.task).map(|best| best.moves),
        notices,
        // A child who has been set a course has enough to do.
        learn: html! {
            if is_on_own_page && !state.is_lesson() && assignment.place.is_none() {
                <Button name="learn" label={state.texts().menu.learn} class="way grass"
                    action={Action::Show(Dialog::Map)}>
                    <Guide mood={Mood::Points} />
                </Button>
            }
        },
        picker: html! {
            <>
                if is_revisited {
                    <div class="buttons aids revisited">
                        { onward.clone() }
                        if state.can_begin_afresh() {
                            <AfreshButton class="" />
                        }
                    </div>
                }
                <Picker progress={&progress} own={state.link.own.task} results={&state.results}
                    offers_results={!leads_to_results && !state.is_lesson()} offers_random={look.shows(Part::Random)} />
            </>
        },
        onward,
        look,
        back: html! {
            if state.sitting.game().is_some() && progress.place().is_none() {
                <Button name="back-to-game" label={state.texts().course.back_to_game} icon={Symbol::Previous}
                    wordless=true
                    action={Action::BackToGame} />
            }
        },
    }
}
