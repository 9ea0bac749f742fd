//! The race's buttons, each only where it applies.

use crate::app::{Action, Dialog, use_dispatch};
use crate::components::{Button, RestartButton, Sign, Symbol, TimeChoice};
use crate::exercises::race::{self, Race, ReviewAction};
use crate::exercises::{self, Around};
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
    let Around { is_replay, picker, onward, look, .. } = around;
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (words, has_ended) = (&texts.race.coach, race.game.turn().is_none());
    let (name, label, icon) = match race.is_paused {
        true => ("resume", texts.race.resume, Symbol::Play),
        false => ("pause", texts.race.pause, Symbol::Pause),
    };
    html! {
        <>
            <div class="buttons aids">
                if has_ended {
                    { onward.clone() }
                }
                if !has_ended && race.seating.allows_help {
                    <Button name="hint" label={words.hint} icon={Symbol::Bulb} class="hint"
                        disabled={race.hinted_side().is_none()} action={Action::from(race::Action::Hint)} />
                    <Button name="undo" label={words.undo} icon={Symbol::Undo}
                        disabled={!race.can_undo()} action={Action::from(race::Action::Undo)} />
                }
                if has_ended || *is_replay {
                    <Button name="review" label={words.review} icon={Symbol::Review}
                        action={Action::from(race::Action::Review(ReviewAction::Played))} />
                }
                if has_ended && !is_replay && !race.game.moves().is_empty() && look.shows(Part::Send) {
                    <Button name="homework" label={texts.teacher.homework} icon={Symbol::Share} wordless=true
                        action={Action::Show(Dialog::Homework)} />
                }
            </div>
            <div class="buttons">{ picker.clone() }<RestartButton /></div>
            <div class="buttons">
                if look.shows(Part::Time) {
                    <TimeChoice seconds={race.terms.seconds} on_choice={dispatch.choose} />
                }
                if race.is_paused || (race.is_timed() && !has_ended) {
                    <Button {name} {label} {icon} wordless=true action={pause(!race.is_paused)} />
                }
                <Button name="rules" label={texts.page.rules} class="wide" action={Action::Show(Dialog::Rules)}>
                    <Sign character='📖' />
                </Button>
            </div>
        </>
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
