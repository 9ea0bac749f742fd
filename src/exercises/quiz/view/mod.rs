//! A question's screen: the board, and under it a picture of what is asked or the pictures to choose from.

mod choices;
mod emblem;
mod goal;

pub use emblem::emblem;

use super::question::Scene;
use super::{Action, Question, Quiz};
use crate::components::{Board, Bubble, Card, Mood};
use crate::exercises::{Exercise, Screen, ViewContext};
use choices::choices;
use yew::prelude::*;

pub fn screen(quiz: &Quiz, context: &ViewContext<Action>) -> Screen {
    let (options, texts) = (context.options, context.options.texts);
    let question = quiz.questions[quiz.round];
    let mood = match quiz.hinted() {
        _ if quiz.is_solved() => Mood::Cheers,
        Some(_) => Mood::Points,
        None => Mood::Thinks,
    };
    let screen = match quiz.score() {
        Some(score) => Screen::solved(&score, quiz.summary(texts), quiz.tally, options),
        None => {
            let remark = quiz.wrong.and_then(|wrong| question.asks().correction(wrong, texts));
            let talk = html! { <Bubble {mood} sentence={quiz.summary(texts)} {remark} /> };
            Screen::asking(talk, quiz.allows_help.then(|| context.hint_button(Action::Hint, false)))
        }
    };
    let Scene { pieces, marks } = quiz.scene();
    let board = html! {
        <Board {pieces} near_side={options.near_side} {marks} on_input={&context.on_input}
            pointed={context.pointed_input()} />
    };
    let (board, goal) = match question {
        Question::Spot(spot) => (board, goal::of_spot(spot, quiz.found.len())),
        Question::Capture(capture) => (board, goal::of_capture(capture)),
        Question::Pick(pick) if pick.has_no_board() => (choices(quiz, pick, context), goal::of_pictures(pick)),
        Question::Pick(pick) => (board, choices(quiz, pick, context)),
    };
    let near = html! { <Card done={quiz.solved()} total={quiz.questions.len()}>{ goal }</Card> };
    Screen { board, near, ..screen }
}
