//! The race's buttons, each only where it applies.

use crate::app::{Action, use_dispatch};
use crate::components::{
    Button, ComputerFace, HintButton, RestartButton, RulesButton, SendGameButton, Symbol, TimeChoice,
};
use crate::exercises::race::{self, Race, ReviewAction};
use crate::exercises::{self, Around, Players};
use crate::i18n::use_texts;
use crate::look::Part;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ControlsProps {
    pub race: Rc<Race>,
    pub around: Around,
}

#[component]
pub fn Controls(ControlsProps { race, around }: &ControlsProps) -> Html {
    let Around { is_replay, is_lesson, picker, onward, learn, look, .. } = around;
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (words, has_ended) = (&texts.race.coach, race.game.turn().is_none());
    let (name, label, icon) = match race.is_paused {
        true => ("resume", texts.race.resume, Symbol::Play),
        false => ("pause", texts.race.pause, Symbol::Pause),
    };
    let pause_button = html! {
        if race.is_paused || (race.is_timed() && !has_ended) {
            <Button {name} {label} {icon} wordless=true action={pause(!race.is_paused)} />
        }
    };
    html! {
        <>
            <div class={classes!("buttons", "aids", has_ended.then_some("ending"))}>
                if has_ended {
                    { onward.clone() }
                }
                if !has_ended && race.seating.allows_help {
                    <HintButton disabled={race.hinted_side().is_none()} action={Action::from(race::Action::Hint)} />
                    <Button name="undo" label={texts.help.undo} icon={Symbol::Undo}
                        disabled={!race.can_undo()} action={Action::from(race::Action::Undo)} />
                }
                if has_ended || *is_replay {
                    <Button name="review" label={words.review} icon={Symbol::Review}
                        action={Action::from(race::Action::Review(ReviewAction::Played))} />
                }
                if *is_lesson {
                    if around.offers_restart {
                        <RestartButton />
                    }
                    { pause_button.clone() }
                } else if around.offers_sending {
                    <SendGameButton wordless=true />
                }
            </div>
            <div class="buttons picker">
                { picker.clone() }
                if !is_lesson {
                    <RestartButton />
                }
            </div>
            <div class="buttons ways">
                { learn.clone() }
                if offers_computer(race, around) {
                    <ComputerButton {race} around={around.clone()} />
                }
            </div>
            if !is_lesson {
                <div class="buttons extras">
                    if look.shows(Part::Time) {
                        <TimeChoice seconds={race.terms.seconds} on_choice={dispatch.choose} />
                    }
                    { pause_button }
                    <RulesButton />
                </div>
            }
        </>
    }
}

pub fn offers_computer(race: &Race, around: &Around) -> bool {
    around.offers_computer && race.seating.players == Players::Duel && race.game.turn().is_some()
}

/// The child keeps the side that they have been pressing, or else the one in front of them.
#[component]
fn ComputerButton(ControlsProps { race, around }: &ControlsProps) -> Html {
    let (label, lonely) = ((use_texts().menu.players)(Players::Computer), race.lonely_side());
    html! {
        <Button name="play-computer" {label} class={if lonely.is_some() { "way sky beckons" } else { "way sky" }}
            action={Action::CallComputer(lonely.unwrap_or(around.near_side))}>
            <ComputerFace />
        </Button>
    }
}

/// Dims a paused board. A child looks at the board, so the way on is there too.
#[component]
pub fn Veil() -> Html {
    let label = use_texts().race.resume;
    html! {
        <div class="veil">
            <Button name="play-on" {label} icon={Symbol::Play} class="primary" wordless=true action={pause(false)} />
        </div>
    }
}

fn pause(is_paused: bool) -> Action {
    Action::Play(exercises::Action::Pause(is_paused))
}
