//! The race's screen: in play, at its end, and in review.

mod board;
mod controls;
mod result;
mod review;
mod talk;

use super::Race;
use crate::app::use_dispatch;
use crate::components::{Areas, Board, Confetti, Panel, Role, Seat, Standing, Timer};
use crate::core::{Outcome, Side};
use crate::exercises::{Around, Players, ViewProps};
use controls::{Controls, Veil};
use result::ResultCard;
use review::{Comment, ReviewControls};
use talk::Prompt;
use yew::prelude::*;

#[component]
pub fn RaceView(ViewProps { exercise: race, around }: &ViewProps<Race>) -> Html {
    let on_input = use_dispatch().input;
    let (near_side, outcome) = (around.near_side, race.game.outcome());
    let is_face_to_face = around.is_face_to_face && race.seating.players == Players::Duel;
    let talk = match (&race.review, outcome) {
        (Some(review), _) => html! { <Comment review={review.clone()} /> },
        (None, Some(outcome)) => {
            html! { <ResultCard {race} {outcome} is_replay={around.is_replay} best_moves={around.best_moves} /> }
        }
        (None, None) => {
            let is_turned = is_face_to_face && race.game.turn() == Some(near_side.other());
            html! { <div class={is_turned.then_some("turned")}><Prompt {race} brief={around.brief} /></div> }
        }
    };
    let controls = match &race.review {
        Some(review) => html! { <ReviewControls review={review.clone()} /> },
        None => {
            html! { <Controls {race} is_replay={around.is_replay} picker={&around.picker} onward={&around.onward} /> }
        }
    };
    let overlay = html! {
        // It stays through the review, so that it doesn't fall again afterwards.
        if outcome.is_some_and(|outcome| is_worth_confetti(race, outcome)) && !around.is_replay {
            <Confetti />
        } else if race.is_paused && race.review.is_none() {
            <Veil />
        }
    };
    let [far, near] = [near_side.other(), near_side].map(|side| panel(race, side, around, is_face_to_face));
    let marks = board::marks(race, around.shows_homes, is_face_to_face);
    html! {
        <Areas {far} {near} {overlay} notices={&around.notices} {talk} {controls}>
            <Board pieces={Standing::in_position(race.shown_position())} {near_side} {marks} {on_input} />
        </Areas>
    }
}

fn is_worth_confetti(race: &Race, outcome: Outcome) -> bool {
    let is_lost = race.seating.computer.is_some_and(|computer| outcome.winner() == Some(computer));
    !is_lost && outcome != Outcome::Unsolved
}

fn panel(race: &Race, side: Side, around: &Around, is_face_to_face: bool) -> Html {
    let (army, is_near) = (race.shown_position().armies[side], side == around.near_side);
    let is_turned = is_face_to_face && !is_near;
    let seat = Seat { side, is_near, is_turned, is_mirrored: (around.near_side == Side::Black) != is_turned };
    let role = if race.game.turn() == Some(side) {
        Role::ToMove
    } else if race.game.outcome().and_then(Outcome::winner) == Some(side) {
        Role::Winner
    } else {
        Role::Waiting
    };
    let (moves, par, is_computer) = (race.game.counts()[side], race.par[side], race.seating.computer == Some(side));
    html! {
        if army.size() > 0 {
            <Panel {seat} {role} {is_computer} {army} {moves} {par}>
                <Timer left={race.clock.left(side)} is_running={race.clock.running_for() == Some(side)} />
            </Panel>
        }
    }
}
