//! The memory test's screen: no target row, and no green until the check.

use super::{Action, Memory};
use crate::components::{Bubble, Button, Marks, Misstep, Mood, ReadAloud, Symbol, Text, Tray, art, side_button};
use crate::core::{Move, Side};
use crate::exercises::{Exercise, Mistake, Screen, ViewContext, ViewOptions};
use crate::model::Phrase;
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn screen(exercise: &Memory, context: &ViewContext<Action>) -> Screen {
    let (options, texts) = (context.options, context.options.texts);
    let (placing, near_side, on_input) = (exercise.board, options.near_side, &context.on_input);
    let (stars, mistakes) = (exercise.score().and_then(|score| score.stars), exercise.mistakes());
    let marks = Marks {
        shows_home: stars.is_some(),
        mistakes: mistakes.iter().map(|mistake| mistake.square).collect(),
        misstep: Misstep { tries: swaps(&mistakes), number: exercise.failed_checks.into(), ..Misstep::default() },
        hint_to: exercise.hinted().map(|(home, _)| home),
        half: exercise.half(),
        is_cheering: stars.is_some(),
        ..Marks::default()
    };
    let [far, near] = [near_side.other(), near_side].map(|side| {
        html! {
            if exercise.sets_up(side) {
                <Tray {side} is_near={side == near_side} setup={placing.setup} held={placing.held}
                    hinted={exercise.hinted().map(|(_, piece)| piece)} {on_input} />
            }
        }
    });
    let screen = match exercise.score() {
        Some(score) if exercise.is_partial() => {
            let options = ViewOptions { news: [Some(texts.setup.partial), None], ..options };
            Screen::solved(&score, exercise.summary(texts), exercise.tally, options)
        }
        Some(score) => Screen::solved(&score, exercise.summary(texts), exercise.tally, options),
        None => {
            let mood = if mistakes.is_empty() { Mood::Thinks } else { Mood::Consoles };
            let remark = exercise.is_empty_handed.then(|| texts.say(Phrase::TakeFromTray));
            let talk = html! { <Bubble {mood} sentence={exercise.summary(texts)} {remark} /> };
            Screen { talk, aids: aids(exercise, context), ..Screen::default() }
        }
    };
    let board = placing.view(near_side, marks, on_input);
    Screen { board, far, near, notes: notes(exercise, context), ..screen }
}

fn aids(exercise: &Memory, context: &ViewContext<Action>) -> Html {
    html! {
        <>
            <Button name="check" label={context.options.texts.setup.check} icon={Symbol::Tick} class="primary wide"
                onclick={context.on(Action::Check)} />
            if exercise.allows_help {
                { context.hint_button(Action::Hint, exercise.lacking().is_none()) }
            }
        </>
    }
}

/// The mistakes in words, and the choice of the sides to set up.
fn notes(exercise: &Memory, context: &ViewContext<Action>) -> Html {
    let (texts, only) = (context.options.texts, exercise.only);
    html! {
        <>
            <ul class="mistakes">
                for mistake in exercise.mistakes() {
                    <li>
                        { art::figure(mistake.piece) }
                        <Text tag="p">{ mistake.describe(texts).text }</Text>
                        <ReadAloud words={mistake.describe(texts)} />
                    </li>
                }
            </ul>
            if !context.options.is_set {
                <div class="buttons">
                    for side in Side::iter() {
                        { side_button(side, only == Some(side), texts, context.on(Action::Narrow(Some(side)))) }
                    }
                    <Button name="side-both" label={texts.setup.both} icon={Symbol::Duel} class="wide"
                        pressed={only.is_none()} onclick={context.on(Action::Narrow(None))} />
                </div>
            }
        </>
    }
}

/// Two pieces that stand on each other's homes show where they belong.
fn swaps(mistakes: &[Mistake]) -> Vec<Move> {
    let are_swapped =
        |one: &Mistake, other: &Mistake| one.piece.is_home_on(other.square) && other.piece.is_home_on(one.square);
    let swap = |one: &Mistake| {
        Some(Move { from: one.square, to: mistakes.iter().find(|other| are_swapped(one, other))?.square })
    };
    mistakes.iter().filter_map(swap).collect()
}

pub fn tile() -> Html {
    art::guide(Mood::Thinks)
}
