//! The race's screen: in play, at its end, and in review.

mod board;
mod controls;
mod panel;
mod result;
mod review;
mod talk;

use super::{Action, Race, Review, ReviewAction};
use crate::components::{Board, Standing, Text, art};
use crate::core::{Position, Side};
use crate::exercises::{Emblem, Screen, ViewContext, ViewOptions};
use crate::model::{Input, Players, Thing};

use review::ReviewControls;

use yew::prelude::*;

pub fn screen(race: &Race, context: &ViewContext<Action>) -> Screen {
    let (options, near_side) = (context.options, context.options.near_side);
    let is_face_to_face = options.is_face_to_face && race.seating.players == Players::Duel;
    let on_input = match race.game.turn().filter(|_| is_face_to_face && race.review.is_none()) {
        Some(mover) => across_the_table(context, race.game.position().only(mover.other())),
        None => context.on_input.clone(),
    };
    let pieces = Standing::in_position(race.shown_position());
    let marks = board::marks(race, options.shows_ghosts, is_face_to_face);
    let [far, near] = [near_side.other(), near_side].map(|side| panel::panel(race, side, context, is_face_to_face));
    let review_controls = |review: &Review| {
        html! {
            <ReviewControls review={review.clone()} shows_par={options.shows_par}
                points_at_close={context.points_at(Action::Review(ReviewAction::Close))}
                on_action={context.on_action.reform(Action::Review)} />
        }
    };
    Screen {
        board: html! { <Board {pieces} {near_side} {marks} {on_input} pointed={context.pointed_input()} /> },
        award: result::award(race).filter(|_| race.review.is_none()),
        overlay: html! {
            // It stays through the review, so that it doesn't fall again afterwards.
            if race.game.outcome().is_some_and(|outcome| race.is_happy_end(outcome)) && !options.is_replay {
                { art::confetti() }
            } else if race.is_paused && race.review.is_none() {
                { controls::veil(context) }
            }
        },
        far,
        near,
        talk: talk(race, options, is_face_to_face),
        aids: controls::aids(race, context),
        tools: controls::pause(race, context),
        choices: Html::default(),
        notes: Html::default(),
        sole_controls: race.review.as_ref().map(review_controls),
    }
}

fn talk(race: &Race, options: ViewOptions, is_face_to_face: bool) -> Html {
    let ViewOptions { texts, near_side, is_replay, .. } = options;
    let facing = |child: Option<Side>| (is_face_to_face && child == Some(near_side.other())).then_some("turned");
    match (&race.review, race.game.outcome()) {
        (Some(review), _) => review::comment(review, texts),
        (None, Some(outcome)) => {
            let reader = outcome.winner().unwrap_or(near_side);
            html! {
                <>
                    <div class={facing(Some(reader))}>{ result::words(race, outcome, options) }</div>
                    // The result is for both children.
                    if is_face_to_face {
                        <p class={classes!("echo", facing(Some(reader.other())))} aria-hidden="true">
                            <Text>{ race.result_sentences(outcome, is_replay, texts).map(String::from).join(" ") }</Text>
                        </p>
                    }
                </>
            }
        }
        (None, None) => {
            let reader = race.remark.map(|(_, child)| child).or(race.game.turn());
            html! { <div class={facing(reader)}>{ talk::prompt(race, options) }</div> }
        }
    }
}

/// With a child on each side, a press on one of the `waiting` pieces is its owner's, and not the mover's.
fn across_the_table(context: &ViewContext<Action>, waiting: Position) -> Callback<Input> {
    let (on_input, on_action) = (context.on_input.clone(), context.on_action.clone());
    Callback::from(move |input| match input {
        Input::Press(square) if waiting.piece_on(square).is_some() => on_action.emit(Action::Meddle(square)),
        _ => on_input.emit(input),
    })
}

pub fn emblem(position: Position, players: Players) -> Emblem {
    let has_computer = position.lone_side().is_none() && players == Players::Computer;
    let away = position.setup().pieces().filter(|&(on, piece)| !piece.is_home_on(on)).map(|(_, piece)| piece).collect();
    Emblem::of_pieces(away, if has_computer { art::computer_face(false) } else { art::drawing(Thing::House) })
}
