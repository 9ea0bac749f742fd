//! A board that is empty or partly set, and a tray with the pieces that it lacks.

use super::{Action, Aid, Remark, SetUp, Spec};
use crate::components::{Board, Bubble, Labels, Marks, Misstep, Mood, Standing, Symbol, Tray, art};
use crate::core::{Kind, Move, Piece, Setup, Squares};
use crate::exercises::{Emblem, Exercise, Screen, ViewContext};
use crate::model::{Held, Thing};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn screen(exercise: &SetUp, context: &ViewContext<Action>) -> Screen {
    let (options, texts) = (context.options, context.options.texts);
    let (near_side, on_input, pointed) = (options.near_side, &context.on_input, context.pointed_input());
    let (wanted, hinted) = (Setup::home_on(exercise.spec.wanted), exercise.hinted().map(|(_, piece)| piece));
    let [far, near] = [near_side.other(), near_side].map(|side| {
        let mut kinds: Vec<Kind> = Kind::iter().filter(|&kind| wanted.count(Piece { side, kind }) > 0).collect();
        // With the homes on show there is nothing to give away, so the tray keeps the order that the guide says.
        if exercise.spec.aid == Aid::Ghosts && kinds.len() > 1 {
            kinds = wanted.pieces().map(|(_, piece)| piece.kind).collect();
        }
        html! {
            if !kinds.is_empty() {
                <Tray {side} is_near={side == near_side} setup={Setup::home_on(Squares::REAL_START & !exercise.left)}
                    held={exercise.held.map(Held::FromTray)} {kinds} {hinted} {pointed} {on_input} />
            }
        }
    });
    let mood = match exercise.last {
        _ if hinted.is_some() => Mood::Points,
        Some(_) => Mood::Cheers,
        None => Mood::Greets,
    };
    let screen = match exercise.score() {
        Some(score) => Screen::solved(&score, exercise.summary(texts), exercise.tally, options),
        None => {
            let sentence = options
                .brief
                .filter(|_| hinted.is_none())
                .map_or_else(|| exercise.summary(texts), |brief| texts.say(brief));
            let talk = html! { <Bubble {mood} {sentence} remark={exercise.remark.map(|remark| remark.describe(exercise.spec.aid, texts))} /> };
            Screen::asking(talk, exercise.allows_help.then(|| context.hint_button(Action::Hint, false)))
        }
    };
    let pieces = Standing::loose(&exercise.board());
    let board = html! { <Board {pieces} {near_side} marks={marks(exercise)} {on_input} {pointed} /> };
    Screen { board, far, near, ..screen }
}

fn marks(exercise: &SetUp) -> Marks {
    let &SetUp { spec, left, last, tally, remark, .. } = exercise;
    let mistake = if let Some(Remark::Misplaced(mistake)) = remark { Some(mistake) } else { None };
    // A wrong square shows whose home it is.
    let ghosts =
        if spec.aid == Aid::Ghosts { left } else { mistake.map_or(Squares::NONE, |it| left & it.square.into()) };
    let houses = if spec.aid == Aid::Houses { left & !ghosts } else { Squares::NONE };
    let misstep =
        mistake.map(|it| Misstep { visitor: Some(it.piece), ..Misstep::on(it.square, tally.mistakes.into()) });
    Marks {
        shows_home: true,
        ghosts,
        things: houses.iter().map(|square| (square, Thing::House)).collect(),
        misstep: misstep.unwrap_or_default(),
        last: last.map(|square| Move { from: square, to: square }),
        hint_to: exercise.hinted().map(|(home, _)| home),
        labels: if spec.aid == Aid::Nothing { Labels::Hidden } else { Labels::Small },
        half: exercise.half(),
        is_undivided: true,
        is_cheering: left.is_empty(),
        ..Marks::default()
    }
}

pub fn emblem(spec: Spec) -> Emblem {
    Emblem::of_pieces(Setup::home_on(spec.wanted).pieces().map(|(_, piece)| piece).collect(), art::icon(Symbol::Board))
}
