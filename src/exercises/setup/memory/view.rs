//! The memory test's screen: no target row, and no green until the check.

use super::Memory;
use crate::app::{Action, use_dispatch};
use crate::components::{
    Areas, Bubble, Button, Figure, HintButton, Marks, Misstep, Mood, ReadAloud, RestartButton, SideButton, Symbol,
    Text, Tray, Verdict,
};
use crate::core::{Move, Side};
use crate::exercises::{Exercise, Mistake, PlacingBoard, ViewProps};
use crate::i18n::use_texts;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn MemoryView(ViewProps { exercise, around }: &ViewProps<Memory>) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    let (placing, near_side, only) = (exercise.board, around.near_side, exercise.only);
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
                    hinted={exercise.hinted().map(|(_, piece)| piece)} />
            }
        }
    });
    let talk = html! {
        if stars.is_some() && exercise.is_partial() {
            <Verdict mood={Mood::Cheers} headline={texts.course.solved} reason={exercise.summary(texts)}
                note={texts.setup.partial} />
        } else if stars.is_some() {
            { around.praise(exercise.summary(texts), exercise.tally, texts) }
        } else {
            <Bubble mood={if mistakes.is_empty() { Mood::Thinks } else { Mood::Consoles }} sentence={exercise.summary(texts)}
                remark={exercise.is_empty_handed.then_some(texts.setup.take_from_tray)} />
        }
    };
    let controls = html! {
        <>
            <div class="buttons aids">
                if stars.is_some() {
                    { around.onward.clone() }
                } else {
                    <Button name="check" label={texts.setup.check} icon={Symbol::Tick} class="primary wide"
                        action={Action::from(super::Action::Check)} />
                    if exercise.allows_help {
                        <HintButton disabled={exercise.lacking().is_none()} action={Action::from(super::Action::Hint)} />
                    }
                }
                if around.offers_restart {
                    <RestartButton />
                }
                if stars.is_none() {
                    { around.back.clone() }
                }
            </div>
            <ul class="mistakes">
                for mistake in mistakes {
                    <li>
                        <Figure piece={mistake.piece} />
                        <Text tag="p">{ mistake.describe(texts) }</Text>
                        <ReadAloud words={mistake.describe(texts)} />
                    </li>
                }
            </ul>
            <div class="buttons picker">{ around.picker.clone() }</div>
            if !around.is_set {
                <div class="buttons">
                    for side in Side::iter() {
                        <SideButton {side} pressed={only == Some(side)}
                            onclick={dispatch.on(super::Action::Narrow(Some(side)).into())} />
                    }
                    <Button name="side-both" label={texts.setup.both} icon={Symbol::Duel} class="wide"
                        pressed={only.is_none()} action={Action::from(super::Action::Narrow(None))} />
                </div>
            }
        </>
    };
    let overlay = around.celebration(stars);
    html! {
        <Areas {far} {near} {overlay} notices={&around.notices} {talk} {controls}>
            <PlacingBoard {placing} {near_side} {marks} />
        </Areas>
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
