//! The pictures to choose from.

use crate::app::Action;
use crate::components::{Button, Figure, Icon, Miniature, NameTag, Symbol};
use crate::core::{Setup, Side, Squares};
use crate::exercises::quiz::question::swapped_row;
use crate::exercises::quiz::{self, Answer, Dress, Pick, Quiz};
use crate::i18n::use_texts;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ChoicesProps {
    pub quiz: Rc<Quiz>,
    pub pick: Pick,
}

#[component]
pub fn Choices(&ChoicesProps { ref quiz, pick }: &ChoicesProps) -> Html {
    let texts = use_texts();
    let choice = |(number, answer): (usize, Answer)| {
        let (class, verdict) = match Some(answer) {
            it if it == quiz.found.first().copied() => ("answer right", Some(Symbol::Tick)),
            it if it == quiz.wrong => ("answer wrong", Some(Symbol::Close)),
            it if it == quiz.hinted() => ("answer hinted", None),
            _ => ("answer", None),
        };
        html! {
            <Button name={format!("choice-{number}")} label={answer.label(texts)} {class} wordless=true
                action={Action::from(quiz::Action::Choose(answer))}>
                { picture(answer, pick, verdict.is_some()) }
                if let Some(symbol) = verdict {
                    <Icon {symbol} />
                }
            </Button>
        }
    };
    let class = match pick {
        Pick::Lies(_) => "answers easel",
        Pick::Row(..) => "answers easel of-rows",
        _ => "answers",
    };
    let answers = pick.choices(u64::from(quiz.seed) << 8 | quiz.round as u64);
    html! { <div {class} role="group" aria-label={texts.quiz.choices}>{ for (1..).zip(answers).map(choice) }</div> }
}

fn picture(answer: Answer, pick: Pick, is_chosen: bool) -> Html {
    match answer {
        Answer::Square(_) => Html::default(),
        Answer::Piece(piece) => html! { <Figure {piece} /> },
        Answer::Name(place) => html! { <NameTag {place} /> },
        Answer::Board { is_turned } => {
            let squares = if pick == Pick::Lies(Dress::Pieces) { Squares::REAL_START } else { Squares::NONE };
            html! { <Miniature setup={Setup::home_on(squares)} {is_turned} has_sun={is_chosen || (pick == Pick::Lies(Dress::Sun) && !is_turned)} /> }
        }
        // A wrong row shows its mistake: the two pieces stand on red.
        Answer::Row(one, other) => {
            let crossed = if is_chosen && one != other { vec![one, other] } else { Vec::new() };
            html! { <Miniature setup={swapped_row(Side::White, one, other)} ranks=1 {crossed} /> }
        }
    }
}
