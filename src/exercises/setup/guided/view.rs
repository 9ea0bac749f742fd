//! A board that is empty or partly set, and a tray with the pieces that it lacks.

use super::{Action, Aid, Remark, SetUp};
use crate::app::use_dispatch;
use crate::components::{Areas, Board, Bubble, Held, Labels, Marks, Misstep, Mood, Standing, Thing, Tray};
use crate::core::{Kind, Move, Piece, Setup, Squares};
use crate::exercises::{Exercise, ViewProps};
use crate::i18n::use_texts;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn SetupView(ViewProps { exercise, around }: &ViewProps<SetUp>) -> Html {
    let (texts, on_input) = (use_texts(), use_dispatch().input);
    let (stars, near_side) = (exercise.score().and_then(|score| score.stars), around.near_side);
    let (wanted, hinted) = (Setup::home_on(exercise.spec.wanted), exercise.hinted().map(|(_, piece)| piece));
    let [far, near] = [near_side.other(), near_side].map(|side| {
        let kinds: Vec<Kind> = Kind::iter().filter(|&kind| wanted.count(Piece { side, kind }) > 0).collect();
        html! {
            if !kinds.is_empty() {
                <Tray {side} is_near={side == near_side} setup={Setup::home_on(Squares::REAL_START & !exercise.left)}
                    held={exercise.held.map(Held::FromTray)} {kinds} {hinted} />
            }
        }
    });
    let mood = match exercise.last {
        _ if hinted.is_some() => Mood::Points,
        Some(_) => Mood::Cheers,
        None => Mood::Greets,
    };
    let brief = around.brief.filter(|_| hinted.is_none());
    let talk = html! {
        if stars.is_some() {
            { around.praise(exercise.summary(texts), exercise.tally, texts) }
        } else {
            <Bubble {mood} sentence={brief.map_or_else(|| exercise.summary(texts), String::from)}
                remark={exercise.remark.map(|remark| remark.describe(texts))} />
        }
    };
    let controls = around.controls(stars.is_some(), exercise.allows_help.then(|| Action::Hint.into()));
    html! {
        <Areas {far} {near} overlay={around.celebration(stars)} notices={&around.notices} {talk} {controls}>
            <Board pieces={Standing::loose(&exercise.board())} {near_side} marks={marks(exercise)} {on_input} />
        </Areas>
    }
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
