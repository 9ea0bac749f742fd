//! The race's screen: in play, at its end, and in review.

mod board;
mod controls;
mod result;
mod review;
mod talk;

use super::Race;
use crate::app::{Action, Dispatch, use_dispatch};
use crate::components::{Areas, Board, Confetti, Cup, Input, Panel, Prize, Role, Seat, Standing, Text, Timer};
use crate::core::{Outcome, Position, Side};
use crate::exercises::{Around, Players, ViewProps};
use crate::i18n::use_texts;
use crate::look::Part;
use controls::{Controls, Veil, offers_computer};
use result::ResultCard;
use review::{Comment, ReviewControls};
use talk::Prompt;
use yew::prelude::*;

#[component]
pub fn RaceView(ViewProps { exercise: race, around }: &ViewProps<Race>) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (near_side, outcome) = (around.near_side, race.game.outcome());
    let is_face_to_face = around.is_face_to_face && race.seating.players == Players::Duel;
    let on_input = match race.game.turn().filter(|_| is_face_to_face && race.review.is_none()) {
        Some(mover) => across_the_table(&dispatch, race.game.position().only(mover.other())),
        None => dispatch.input,
    };
    let facing = |child: Option<Side>| (is_face_to_face && child == Some(near_side.other())).then_some("turned");
    let talk = match (&race.review, outcome) {
        (Some(review), _) => html! { <Comment review={review.clone()} /> },
        (None, Some(outcome)) => {
            let reader = outcome.winner().unwrap_or(near_side);
            html! {
                <>
                    <div class={facing(Some(reader))}>
                        <ResultCard {race} {outcome} is_replay={around.is_replay} best_moves={around.best_moves}
                            news={around.news} />
                    </div>
                    // The result is for both children.
                    if is_face_to_face {
                        <p class={classes!("echo", facing(Some(reader.other())))} aria-hidden="true">
                            <Text>{ race.result_sentences(outcome, around.is_replay, texts).join(" ") }</Text>
                        </p>
                    }
                </>
            }
        }
        (None, None) => {
            let reader = race.remark.map(|(_, child)| child).or(race.game.turn());
            html! { <div class={facing(reader)}><Prompt {race} brief={around.brief} offers_computer={offers_computer(race, around)} /></div> }
        }
    };
    let controls = match &race.review {
        Some(review) => html! { <ReviewControls review={review.clone()} shows_par={around.look.shows(Part::Par)} /> },
        None => html! { <Controls {race} around={around.clone()} /> },
    };
    let overlay = html! {
        <>
            if let Some(award) = result::award(race).filter(|_| race.review.is_none()) {
                <Prize {award}>
                    if race.seating.child.is_some() && outcome.and_then(Outcome::winner) == race.seating.child {
                        <Cup />
                    }
                    { around.medal.clone() }
                </Prize>
            }
            // It stays through the review, so that it doesn't fall again afterwards.
            if outcome.is_some_and(|outcome| race.is_happy_end(outcome)) && !around.is_replay {
                <Confetti />
            } else if race.is_paused && race.review.is_none() {
                <Veil />
            }
        </>
    };
    let [far, near] = [near_side.other(), near_side].map(|side| panel(race, side, around, is_face_to_face));
    let marks = board::marks(race, around.shows_ghosts, is_face_to_face);
    html! {
        <Areas {far} {near} {overlay} notices={&around.notices} {talk} {controls}>
            <Board pieces={Standing::in_position(race.shown_position())} {near_side} {marks} {on_input} />
        </Areas>
    }
}

/// With a child on each side, a press on one of the `waiting` pieces is its owner's, and not the mover's.
fn across_the_table(dispatch: &Dispatch, waiting: Position) -> Callback<Input> {
    dispatch.on_some(move |input| match input {
        Input::Press(square) if waiting.piece_on(square).is_some() => Some(super::Action::Meddle(square).into()),
        _ => Some(Action::Board(input)),
    })
}

fn panel(race: &Race, side: Side, around: &Around, is_face_to_face: bool) -> Html {
    let (army, is_near) = (race.shown_position().armies[side], side == around.near_side);
    let is_turned = is_face_to_face && !is_near;
    let seat = Seat { side, is_near, is_turned, is_mirrored: (around.near_side == Side::Black) != is_turned };
    let upcoming = race.review.as_ref().map(|review| review.upcoming().map(|judged| judged.played.side()));
    let shows_result = race.review.as_ref().is_none_or(|review| !review.is_shortest && review.upcoming().is_none());
    let role = if upcoming.unwrap_or(race.game.turn()) == Some(side) {
        Role::ToMove
    } else if shows_result && race.game.outcome().and_then(Outcome::winner) == Some(side) {
        Role::Winner
    } else {
        Role::Waiting
    };
    // The time of each move is not kept, so a review has no clock.
    let left = race.clock.left(side).filter(|_| race.knows_time && race.review.is_none());
    let (moves, is_computer) = (race.shown_counts()[side], race.seating.computer == Some(side));
    let par = around.look.shows(Part::Par).then_some(race.par[side]);
    html! {
        if army.size() > 0 {
            <Panel {seat} {role} {is_computer} {army} {moves} {par}>
                <Timer {left} is_running={race.clock.running_for() == Some(side)} />
            </Panel>
        }
    }
}
