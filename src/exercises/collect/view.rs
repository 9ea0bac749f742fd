//! The orchard on the board, and the basket under it.

use super::{Action, Aid, Collect};
use crate::app::use_dispatch;
use crate::components::{
    Areas, Arrow, Board, Bubble, Card, Drawing, Marks, Misstep, Mood, MoveCount, Par, Slots, Standing, Thing,
};
use crate::core::{Move, Squares, movement};
use crate::exercises::{Exercise, ViewProps};
use crate::i18n::use_texts;
use crate::look::Part;
use yew::prelude::*;

#[component]
pub fn CollectView(ViewProps { exercise, around }: &ViewProps<Collect>) -> Html {
    let (texts, on_input) = (use_texts(), use_dispatch().input);
    let (spec, orchard) = (exercise.spec, exercise.orchard);
    let (stars, total) = (exercise.score().and_then(|score| score.stars), spec.apples.size());
    let done = total - orchard.apples.size();
    let mood = match exercise.moves.split_last() {
        _ if exercise.tally.is_hinted => Mood::Points,
        None => Mood::Greets,
        Some((last, earlier)) if spec.apples.contains(last.to) && earlier.iter().all(|it| it.to != last.to) => {
            Mood::Cheers
        }
        Some(_) => Mood::Thinks,
    };
    let talk = html! {
        if stars.is_some() {
            { around.praise(exercise.summary(texts), exercise.tally, texts) }
        } else {
            <Bubble {mood} sentence={exercise.hint(texts).unwrap_or(around.brief.unwrap_or_default().into())}
                remark={exercise.refused.map(|to| exercise.refusal(to, texts))} />
        }
    };
    let near = html! {
        <Card {done} {total}>
            <Slots {done} {total}><Drawing thing={Thing::Apple} /></Slots>
            if around.look.shows(Part::Par) {
                <span class="par"><Par par={exercise.par} /></span>
            }
            <MoveCount moves={exercise.moves.len()} />
        </Card>
    };
    let controls = around.controls(stars.is_some(), exercise.allows_help.then(|| Action::Hint.into()));
    let pieces = vec![Standing { id: 0, piece: spec.piece(), square: orchard.at }];
    html! {
        <Areas far={Html::default()} {near} overlay={around.celebration(stars)} notices={&around.notices} {talk} {controls}>
            <Board {pieces} near_side={around.near_side} marks={marks(exercise)} {on_input} />
        </Areas>
    }
}

fn marks(exercise: &Collect) -> Marks {
    let Collect { spec, orchard, way, moves, tally, refused, .. } = exercise;
    let lying = |squares: Squares, thing| squares.iter().map(move |square| (square, thing));
    let hinted = exercise.next_move().filter(|_| tally.is_hinted);
    let shown = exercise.next_move().filter(|_| spec.aid == Aid::Arrow && moves.is_empty());
    // A child who has just gone wrong is shown the dots, too.
    let shows_dots = way.is_some() && (spec.aid != Aid::Nothing || refused.is_some());
    let tried = |to| movement::cut_short(spec.kind, Move { from: orchard.at, to }, spec.rocks | orchard.apples);
    let trying = |to| Misstep::trying(tried(to), tally.mistakes.into());
    Marks {
        things: lying(orchard.apples, Thing::Apple).chain(lying(spec.rocks, Thing::Rock)).collect(),
        selected: way.and(Some(orchard.at)),
        grabbable: way.and(Some(orchard.at)).into_iter().collect(),
        targets: if shows_dots { orchard.reach() } else { Squares::NONE },
        hint_to: hinted.map(|best| best.to),
        arrows: hinted.map(|best| (best, Arrow::Hinted)).or(shown.map(|way| (way, Arrow::Good))).into_iter().collect(),
        misstep: refused.map(trying).unwrap_or_default(),
        half: spec.half(),
        is_undivided: true,
        is_cheering: way.is_none(),
        ..Marks::default()
    }
}
