//! All that a child doesn't need or can't undo, behind the adults' gate.

use crate::app::Dispatch;
use crate::app::tools::to_teachers_page;
use crate::app::{Action, Dialog, State};
use crate::components::{Button, ChoiceRow, Device, Gate, Mood, Speech, Symbol, Text, hints_choice};
use crate::course::PlayerChange;
use crate::model::{Setting, Theme};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn adults(state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    html! { <Gate seed={state.today as u32} on_cancel={dispatch.on(Action::CloseDialog)}>{ settings(state, device, dispatch) }</Gate> }
}

fn settings(state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    let (texts, set) = (state.texts(), |setting| dispatch.on(Action::Set(setting)));
    let (words, ghosts, face_to_face) = (&texts.menu, state.settings.ghosts, state.settings.face_to_face);
    let seating = state.attempt().assignment.seating().filter(|_| state.editor.is_none() && !state.page.forbids_hints);
    let icon = |theme| match theme {
        Theme::Auto => Symbol::Auto,
        Theme::Light => Symbol::Light,
        Theme::Dark => Symbol::Dark,
    };
    html! {
        <div class="stack">
            <div class="buttons">
                if let Some(seating) = seating {
                    { hints_choice(seating.allows_help, texts, &dispatch.choose) }
                }
                <Button name="ghosts" label={words.ghosts} icon={Symbol::Home} class="switch" pressed={ghosts}
                    onclick={set(Setting::Ghosts(!ghosts))} />
                <Button name="face-to-face" label={words.face_to_face} icon={Symbol::Duel} class="switch"
                    pressed={face_to_face} onclick={set(Setting::FaceToFace(!face_to_face))} />
            </div>
            if state.page.look.theme().is_none() {
                <ChoiceRow heading={words.which_theme}>
                    for theme in Theme::iter() {
                        <Button name={format!("theme-{theme}")} label={(words.theme)(theme)} icon={icon(theme)}
                            pressed={state.theme() == theme} onclick={set(Setting::Theme(theme))} />
                    }
                </ChoiceRow>
            }
            <div class="buttons">
                <Button name="new-player" label={words.erase} icon={Symbol::Eraser}
                    onclick={dispatch.on(Action::Show(Dialog::Erase))} />
                if state.roster.is_shared() {
                    <Button name="remove-player" label={texts.players.remove} icon={Symbol::Eraser}
                        onclick={dispatch.on(Action::Show(Dialog::Remove))} />
                }
            </div>
            <div class="buttons">
                <Button name="editor" label={texts.teacher.editor} icon={Symbol::Pencil} onclick={dispatch.on(Action::OpenEditor)} />
                { to_teachers_page("teacher", texts.teacher.title, Symbol::Teacher, state, device) }
            </div>
        </div>
    }
}

/// Asks before the one who is playing is erased or removed.
pub fn confirmation(change: PlayerChange, state: &State, dispatch: &Dispatch) -> Html {
    let (texts, player) = (state.texts(), state.texts().player_name(&state.roster.current()));
    let (name, question) = match change {
        PlayerChange::Remove => ("confirm-removal", texts.players.remove_question),
        _ => ("clear-results", texts.menu.erase_question),
    };
    html! {
        <div class="stack">
            <Speech mood={Mood::Thinks}><Text tag="p">{ question(&player) }</Text></Speech>
            <div class="buttons">
                <Button name="keep-results" label={texts.menu.erase_no} icon={Symbol::Star} class="primary wide"
                    onclick={dispatch.on(Action::CloseDialog)} />
                <Button {name} label={texts.menu.erase_yes} icon={Symbol::Eraser} class="wide"
                    onclick={dispatch.on(Action::ChangePlayer(change))} />
            </div>
        </div>
    }
}
