//! A child's menu: what to play and with whom, the language, and the way to what is for adults. A frame has a shorter one.

use super::controls::{computer_button, screen_tools, send_game_button, stowed_tools};
use super::course::{ladder_button, results_button};
use super::report::send_report_button;
use crate::app::Dispatch;
use crate::app::{Action, Dialog, State};
use crate::components::{Button, ChoiceRow, Device, Mood, Symbol, Text, art, opponent_choice, players_choice};
use crate::course::{Assignment, Task};
use crate::exercises::{OwnTask, own_tasks};
use crate::model::look::Control;
use crate::model::{Language, Players, Setting};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn menu(state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    let texts = state.texts();
    html! {
        <div class="menu">
            <div class="stack">
                <ChoiceRow heading={texts.path.title} class="games">
                    <Button name="lessons" label={texts.menu.learn} class="tile grass"
                        onclick={dispatch.on(Action::Show(Dialog::Map))}>
                        { art::guide(Mood::Points) }
                    </Button>
                    { ladder_button("tile sky", texts, dispatch) }
                    { for own_tasks().map(|own| tile(own, state, dispatch)) }
                </ChoiceRow>
                { terms_choice(state, dispatch) }
                // While it is due, it is the main button of the page.
                if state.can_send_report() && !state.is_report_due() {
                    { send_report_button(false, state, dispatch) }
                }
                if state.is_guided() {
                    { stowed_tools(state, device, dispatch) }
                } else if state.can_send_game() {
                    { send_game_button(state, dispatch) }
                }
                <div class="buttons">
                    <Button name="play" label={texts.menu.play} icon={Symbol::Play} class="primary wide"
                        onclick={dispatch.on(Action::CloseDialog)} />
                </div>
            </div>
            <div class="stack grown-ups">
                <ChoiceRow heading={texts.menu.language}>
                    for language in Language::iter() {
                        <span class="own-language" lang={language.to_string()}>
                            <Button name={format!("lang-{language}")} label={language.texts().name}
                                pressed={state.language() == language}
                                onclick={dispatch.on(Action::Set(Setting::Language(language)))} />
                        </span>
                    }
                </ChoiceRow>
                <div class="buttons">
                    // Once there are more, the top bar has this button.
                    if !state.roster.is_shared() && !state.page.lms {
                        <Button name="players" label={texts.players.title} icon={Symbol::Duel}
                            onclick={dispatch.on(Action::Show(Dialog::Players))} />
                    }
                    <Button name="adults" label={texts.menu.grown_ups} icon={Symbol::Teacher}
                        onclick={dispatch.on(Action::Show(Dialog::Adults))} />
                </div>
            </div>
        </div>
    }
}

/// A match opens for those who play the race. It has no one best result, so it shows no stars.
fn tile(OwnTask { name, label, picture, class, is_match, .. }: OwnTask, state: &State, dispatch: &Dispatch) -> Html {
    let (texts, task) = (state.texts(), Task::Own { name, side: None });
    let task = task.seated(state.session.game().seating().and_then(|it| it.child)).unwrap_or(task);
    html! {
        <Button {name} label={label(texts)} {class} onclick={dispatch.on(Action::Open(task))}>
            { picture() }
            if let (won @ 1.., false) = (state.results.stars(task), is_match) {
                { art::stars(won) }
                <Text class="unseen">{ format!("{}. ", (texts.chess.stars)(won)) }</Text>
            }
        </Button>
    }
}

fn terms_choice(state: &State, dispatch: &Dispatch) -> Html {
    let (Assignment { task, terms, .. }, on_choice) = (state.attempt().assignment, &dispatch.choose);
    let position = task.position().filter(|_| state.is_game() && task.fixed_side().is_none());
    let (texts, of_match) = (state.texts(), state.is_own_match().then(|| state.attempt().play.status().players));
    let current = position.map(|position| terms.seat(position).players).or(of_match);
    html! {
        if state.can_choose_players() {
            { players_choice(current, state.page.look.shows(Control::Computer), false, texts, on_choice) }
            if let Some(position) = position {
                { opponent_choice(terms, position, texts, on_choice) }
            }
        }
    }
}

/// The controls of a frame that are not on its screen.
pub fn more(state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    if state.is_guided() {
        return stowed_tools(state, device, dispatch);
    }
    let (texts, link) = (state.texts(), &state.session.link);
    let has_variants = state.is_game() && !link.course.is_listed();
    // A site that has set who plays has not left it to the child.
    let is_for_two = state.is_game() && link.own.seating().is_some_and(|seating| seating.players == Players::Duel);
    html! {
        <div class="stack">
            if state.offers_computer() {
                { computer_button(state, dispatch) }
            } else if is_for_two && state.page.look.shows(Control::Computer) {
                { terms_choice(state, dispatch) }
            }
            <div class="stowed">
                if has_variants && state.page.look.shows(Control::Random) {
                    <Button name="random" label={texts.course.random} icon={Symbol::Die} onclick={dispatch.on(Action::Random)} />
                }
                // A rung has its own way to the ladder, which shows its stars.
                if has_variants && !state.is_on_ladder() {
                    if state.attempt().play.status().players != Players::Duel {
                        { ladder_button("", texts, dispatch) }
                    }
                    { results_button(false, texts, dispatch) }
                }
                { screen_tools(state, device.allows_fullscreen, false, dispatch) }
                if has_variants && state.can_send_game() {
                    { send_game_button(state, dispatch) }
                }
            </div>
        </div>
    }
}
