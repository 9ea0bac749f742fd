//! The controls that no task needs. They stand around the board, and during a lesson they wait in the menu.

use super::StateProps;
use crate::app::{Action, Dialog, Setting, use_device, use_dispatch};
use crate::browser::fullscreen;
use crate::components::{Button, RestartButton, RulesButton, SendGameButton, Symbol, TimeChoice};
use crate::course::view::ResultsButton;
use crate::i18n::use_texts;
use crate::link::Page;
use crate::look::Part;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ScreenToolsProps {
    pub page: Page,
    pub has_sound: bool,
    pub wordless: bool,
}

#[component]
pub fn ScreenTools(&ScreenToolsProps { ref page, has_sound, wordless }: &ScreenToolsProps) -> Html {
    let (words, device) = (&use_texts().page, use_device());
    html! {
        <>
            if page.look.shows(Part::Flip) {
                <Button name="flip" label={words.flip} icon={Symbol::Flip} class="tool" {wordless}
                    action={Action::Flip} />
            }
            if page.look.shows(Part::Sound) {
                <Button name="sound" label={words.sound} icon={if has_sound { Symbol::Sound } else { Symbol::Mute }}
                    class="tool" {wordless} pressed={has_sound} action={Action::Set(Setting::Sound(!has_sound))} />
            }
            if page.embed && device.allows_fullscreen && page.look.shows(Part::Fullscreen) {
                <Button name="fullscreen" label={words.fullscreen} icon={Symbol::Fullscreen} class="tool" {wordless}
                    onclick={|_| fullscreen::toggle()} />
            }
        </>
    }
}

/// Brings back the game that a new one has replaced.
#[component]
pub fn Offer() -> Html {
    let label = use_texts().course.bring_back;
    html! { <Button name="bring-back" {label} icon={Symbol::Undo} class="offer" action={Action::BringBack} /> }
}

/// All that a lesson has put away.
#[component]
pub fn StowedTools(StateProps { state }: &StateProps) -> Html {
    let (attempt, look, on_choice) = (state.attempt(), state.look(), use_dispatch().choose);
    html! {
        <div class="stowed">
            <ScreenTools page={state.page.clone()} has_sound={state.settings.sound} wordless=false />
            if state.stows_restart() {
                <RestartButton />
            }
            <RulesButton />
            if attempt.assignment.place.is_some() {
                <ResultsButton wordless=false />
            }
            if look.shows(Part::Time) && attempt.assignment.task.has_position() {
                <TimeChoice seconds={attempt.assignment.terms.seconds} {on_choice} />
            }
            if state.can_send_game() {
                <SendGameButton wordless=false />
            }
            if state.has_offer() {
                <Offer />
            }
        </div>
    }
}

/// Sites' scripts find these buttons by their attributes, so they stay in the page while no menu shows them.
#[component]
pub fn HiddenTools(StateProps { state }: &StateProps) -> Html {
    html! {
        if state.is_lesson() && !matches!(state.dialog, Some(Dialog::Menu | Dialog::More)) {
            <div hidden=true><StowedTools {state} /></div>
        }
    }
}
