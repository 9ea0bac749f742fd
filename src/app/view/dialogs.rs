//! What each dialog holds.

use super::menu::{Erase, Menu};
use super::tools::StowedTools;
use crate::app::{Action, Dialog, State, use_dispatch};
use crate::components::Modal;
use crate::course::view::{Closing, Diploma, Onward, PathMap};
use crate::i18n::use_texts;
use crate::link::Query;
use crate::players::view::PlayerPicker;
use crate::report::{Report, SendReport, SendReportButton};
use crate::rules::Rules;
use crate::teacher::{Share, Shared, TeacherTools, WorksheetPreview};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OpenDialogProps {
    pub dialog: Dialog,
    pub state: Rc<State>,
}

#[component]
pub fn OpenDialog(&OpenDialogProps { dialog, ref state }: &OpenDialogProps) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let assignment = state.shown_assignment();
    let share = |shared: Shared, query: Option<Query>| {
        let query = query.map(|query| query.in_language(state.language())).unwrap_or_default();
        let (public_address, is_private) = (state.settings.public_address.clone(), state.page.lms);
        html! { <Share {shared} {query} {public_address} {is_private} /> }
    };
    let (title, body) = match dialog {
        Dialog::Rules => (texts.page.rules, html! { <Rules /> }),
        Dialog::Menu => (texts.page.menu, html! { <Menu {state} /> }),
        Dialog::More => (texts.page.more, html! { <StowedTools {state} /> }),
        Dialog::Erase => (texts.menu.erase, html! { <Erase /> }),
        Dialog::Players => (texts.menu.who_plays, html! { <PlayerPicker roster={state.roster.clone()} /> }),
        Dialog::Send => {
            let report = Report::of(state.roster.current(), &state.link.course, &state.sitting.series);
            (
                texts.teacher.send,
                html! { <SendReport {report} public_address={state.settings.public_address.clone()} /> },
            )
        }
        Dialog::Map => (texts.path.title, html! { <PathMap results={&state.results} /> }),
        Dialog::Diploma => (
            texts.course.solved,
            html! { <Diploma results={&state.results} name={state.roster.current().name} link={state.page.next.clone()} /> },
        ),
        Dialog::Closing => {
            let (title, progress) = (state.link.course.title.as_deref(), Rc::new(state.progress()));
            let onward = html! {
                <>
                    if state.can_send_report() {
                        <SendReportButton is_main={state.is_report_due()} />
                    }
                    if progress.has_arrived() {
                        <Onward progress={&progress} link={state.page.next.clone()} is_main={!state.is_report_due()} />
                    }
                </>
            };
            let can_begin_afresh = state.can_begin_afresh();
            (title.unwrap_or(texts.course.results), html! { <Closing {progress} {can_begin_afresh} {onward} /> })
        }
        Dialog::Teacher => (texts.teacher.title, html! { <TeacherTools can_share={assignment.is_some()} /> }),
        Dialog::Worksheet => (texts.teacher.worksheet, html! { <WorksheetPreview {assignment} /> }),
        Dialog::Share => (texts.teacher.share, share(Shared::Task, state.shared_query())),
        Dialog::SendGame => {
            let moves = state.attempt().play.record().map_or(0, |record| record.game.moves().len());
            (texts.teacher.send_game, share(Shared::Game { moves }, state.replay_query()))
        }
    };
    let on_close = dispatch.on(Action::CloseDialog);
    html! { <Modal name={<&str>::from(dialog)} title={title.to_owned()} {on_close}>{ body }</Modal> }
}
