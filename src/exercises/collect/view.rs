//! The orchard on the board, and the basket under it.

use super::{Action, Aid, Collect, Spec};
use crate::components::{
    Arrow, Board, Bubble, Card, Marks, Misstep, Mood, Standing, art, checklist, move_count, par_count,
};
use crate::core::{Kind, Piece, Side};
use crate::core::{Move, Squares, movement};
use crate::exercises::{Emblem, Exercise, Screen, ViewContext};
use crate::model::Thing;
use yew::prelude::*;

pub fn screen(exercise: &Collect, context: &ViewContext<Action>) -> Screen {
    let (options, texts) = (context.options, context.options.texts);
    let (spec, orchard) = (exercise.spec, exercise.orchard);
    let total = spec.apples.size();
    let done = total - orchard.apples.size();
    let mood = match exercise.moves.split_last() {
        _ if exercise.tally.is_hinted => Mood::Points,
        None => Mood::Greets,
        Some((last, earlier)) if spec.apples.contains(last.to) && earlier.iter().all(|it| it.to != last.to) => {
            Mood::Cheers
        }
        Some(_) => Mood::Thinks,
    };
    let screen = match exercise.score() {
        Some(score) => Screen::solved(&score, exercise.summary(texts), exercise.tally, options),
        None => {
            let sentence = exercise.hint(texts).or(options.brief.map(|brief| texts.say(brief))).unwrap_or_default();
            let talk =
                html! { <Bubble {mood} {sentence} remark={exercise.refused.map(|to| exercise.refusal(to, texts))} /> };
            Screen::asking(talk, exercise.allows_help.then(|| context.hint_button(Action::Hint, false)))
        }
    };
    let wanted = if spec.is_capturing {
        art::figure(Piece { side: Side::Black, kind: Kind::Pawn })
    } else {
        art::drawing(Thing::Apple)
    };
    let near = html! {
        <Card {done} {total}>
            { checklist(done, total, wanted) }
            if options.shows_par {
                <span class="par">{ par_count(exercise.par, texts) }</span>
            }
            { move_count(exercise.moves.len(), texts) }
        </Card>
    };

    let mut pieces = Standing::loose(&spec.setup(orchard.at, orchard.apples));
    // It keeps its id, so that it glides.
    pieces.iter_mut().filter(|it| it.square == orchard.at).for_each(|it| it.id = spec.start.index());
    let board = html! {
        <Board {pieces} near_side={options.near_side} marks={marks(exercise)} on_input={&context.on_input}
            pointed={context.pointed_input()} />
    };
    Screen { board, near, ..screen }
}

fn marks(exercise: &Collect) -> Marks {
    let Collect { spec, orchard, way, moves, tally, refused, .. } = exercise;
    let lying =
        |squares: Squares, thing| squares.iter().filter(|_| !spec.is_capturing).map(move |square| (square, thing));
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

pub fn emblem(spec: Spec) -> Emblem {
    let badge = if spec.is_capturing {
        art::figure(Piece { side: Side::Black, kind: Kind::Pawn })
    } else {
        art::drawing(if spec.rocks.is_empty() { Thing::Apple } else { Thing::Rock })
    };
    Emblem { picture: art::white_piece(spec.kind), badge }
}
