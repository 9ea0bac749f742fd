//! The menu: every way to play, the settings, and the one way in to the teacher's tools.

use super::StateProps;
use crate::app::{Action, Dialog, Setting, Theme, use_dispatch};
use crate::components::{Button, ChoiceRow, HintsChoice, OpponentChoice, PlayersChoice, Symbol, Text};
use crate::course::{Assignment, Task};
use crate::exercises::Players;
use crate::i18n::{Language, use_texts};
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn Menu(StateProps { state }: &StateProps) -> Html {
    let (texts, on_choice) = (use_texts(), use_dispatch().choose);
    let Assignment { task, terms, .. } = state.attempt().assignment;
    let position = task.position().filter(|_| state.editor.is_none() && !task.is_lesson());
    html! {
        <div class="menu">
            <div class="stack">
                if state.set_terms().is_none_or(|terms| terms.players == Players::default()) {
                    <PlayersChoice current={position.map(|position| terms.seat(position).players)}
                        on_choice={&on_choice} />
                    if let Some(position) = position {
                        <OpponentChoice {terms} {position} {on_choice} />
                    }
                }
                <div class="buttons">
                    <Button name="play" label={texts.menu.play} icon={Symbol::Play} class="primary wide"
                        action={Action::CloseDialog} />
                </div>
                <ChoiceRow heading={texts.menu.learn}>
                    <Button name="lessons" label={texts.course.lessons} icon={Symbol::Map} class="tile"
                        action={Action::Show(Dialog::Lessons)} />
                    <Button name="memory" label={texts.course.memory} icon={Symbol::Memory} class="tile"
                        action={Action::Open(Task::memory(None))} />
                </ChoiceRow>
            </div>
            <Preferences {state} />
            <div class="buttons grown-ups">
                <Button name="new-player" label={texts.menu.new_player} icon={Symbol::Solo} class="quiet"
                    action={Action::Show(Dialog::NewPlayer)} />
                <Button name="teacher" label={texts.teacher.title} icon={Symbol::Teacher} class="quiet"
                    action={Action::Show(Dialog::Teacher)} />
            </div>
        </div>
    }
}

#[component]
fn Preferences(StateProps { state }: &StateProps) -> Html {
    let (words, on_choice) = (&use_texts().menu, use_dispatch().choose);
    let (ghosts, face_to_face) = (state.settings.ghosts, state.settings.face_to_face);
    let seating = state.attempt().assignment.seating().filter(|_| state.editor.is_none() && !state.page.forbids_hints);
    let icon = |theme| match theme {
        Theme::Auto => Symbol::Auto,
        Theme::Light => Symbol::Light,
        Theme::Dark => Symbol::Dark,
    };
    html! {
        <div class="stack">
            <ChoiceRow heading={words.settings}>
                if let Some(seating) = seating {
                    <HintsChoice allowed={seating.allows_help} {on_choice} />
                }
                <Button name="ghosts" label={words.ghosts} icon={Symbol::Home} class="switch" pressed={ghosts}
                    action={Action::Set(Setting::Ghosts(!ghosts))} />
                <Button name="face-to-face" label={words.face_to_face} icon={Symbol::Duel} class="switch"
                    pressed={face_to_face}
                    action={Action::Set(Setting::FaceToFace(!face_to_face))} />
            </ChoiceRow>
            if state.page.look.theme().is_none() {
                <ChoiceRow heading={words.which_theme}>
                    for theme in Theme::iter() {
                        <Button name={format!("theme-{theme}")} label={(words.theme)(theme)} icon={icon(theme)}
                            pressed={state.theme() == theme} action={Action::Set(Setting::Theme(theme))} />
                    }
                </ChoiceRow>
            }
            <ChoiceRow heading={words.language}>
                for language in Language::all() {
                    <span class="own-language" lang={language.to_string()}>
                        <Button name={format!("lang-{language}")} label={language.texts().name}
                            pressed={state.language() == language} action={Action::Set(Setting::Language(language))} />
                    </span>
                }
            </ChoiceRow>
        </div>
    }
}

#[component]
pub fn NewPlayer() -> Html {
    let words = &use_texts().menu;
    html! {
        <div class="stack">
            <Text tag="p">{ words.new_player_question }</Text>
            <div class="buttons">
                <Button name="keep-results" label={words.new_player_no} icon={Symbol::Star} class="primary wide"
                    action={Action::CloseDialog} />
                <Button name="clear-results" label={words.new_player_yes} icon={Symbol::Eraser} class="wide"
                    action={Action::NewPlayer} />
            </div>
        </div>
    }
}
