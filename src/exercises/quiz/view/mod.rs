//! A question's screen: the board, and under it a picture of what is asked or the pictures to choose from.

mod choices;
mod goal;

use super::question::Scene;
use super::{Action, Question, Quiz};
use crate::app::use_dispatch;
use crate::components::{Areas, Board, Bubble, Card, Mood};
use crate::exercises::{Exercise, ViewProps};
use crate::i18n::use_texts;
use choices::Choices;
use yew::prelude::*;

#[component]
pub fn QuizView(ViewProps { exercise: quiz, around }: &ViewProps<Quiz>) -> Html {
    let (texts, on_input) = (use_texts(), use_dispatch().input);
    let (question, stars) = (quiz.questions[quiz.round], quiz.score().and_then(|score| score.stars));
    let mood = match quiz.hinted() {
        _ if quiz.is_solved() => Mood::Cheers,
        Some(_) => Mood::Points,
        None => Mood::Thinks,
    };
    let talk = html! {
        if stars.is_some() {
            { around.praise(quiz.summary(texts), quiz.tally, texts) }
        } else {
            <Bubble {mood} sentence={quiz.summary(texts)}
                remark={quiz.wrong.and_then(|wrong| question.asks().correction(wrong, texts))} />
        }
    };
    let Scene { pieces, marks } = quiz.scene();
    let board = html! { <Board {pieces} near_side={around.near_side} {marks} {on_input} /> };
    let (stage, goal) = match question {
        Question::Spot(spot) => (board, goal::of_spot(spot, quiz.found.len())),
        Question::Pick(pick) if pick.has_no_board() => (html! { <Choices {quiz} {pick} /> }, goal::of_pictures(pick)),
        Question::Pick(pick) => (board, html! { <Choices {quiz} {pick} /> }),
    };
    let near = html! { <Card done={quiz.solved()} total={quiz.questions.len()}>{ goal }</Card> };
    let controls = around.controls(stars.is_some(), quiz.allows_help.then(|| Action::Hint.into()));
    html! {
        <Areas far={Html::default()} {near} overlay={around.celebration(stars)} notices={&around.notices} {talk} {controls}>
            { stage }
        </Areas>
    }
}
