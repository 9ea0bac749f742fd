//! The map of the lessons, with the stars earned. The memory test stands at its end.

use crate::app::Action;
use crate::components::{Button, Figure, Guide, Icon, Mood, Stars, Symbol, Text};
use crate::core::Piece;
use crate::course::{Course, Lesson, Task};
use crate::i18n::use_texts;
use crate::players::Results;
use std::rc::Rc;
use yew::prelude::*;

/// More would be too small to tell apart.
const MOST_PIECES: usize = 3;

#[derive(PartialEq, Properties)]
pub struct LessonMapProps {
    pub results: Rc<Results>,
}

#[component]
pub fn LessonMap(LessonMapProps { results }: &LessonMapProps) -> Html {
    let texts = use_texts();
    let tasks = Course::lessons().tasks;
    let upcoming = tasks.iter().copied().find(|&task| results.stars(task) == 0);
    let stop = |task: Task| {
        let (label, picture) = match task {
            Task::Lesson(lesson) => (lesson.heading(texts), picture(lesson)),
            _ => (task.name(texts), html! { <Icon symbol={Symbol::Memory} /> }),
        };
        let won = results.stars(task);
        let class = match won {
            _ if upcoming == Some(task) => "stop upcoming",
            0 => "stop",
            _ => "stop visited",
        };
        html! {
            <Button name={task.to_string()} {label} {class} action={Action::Open(task)}>
                <span class="island">{ picture }</span>
                if upcoming == Some(task) {
                    <Guide mood={Mood::Points} />
                }
                <Stars {won} />
                <Text class="unseen">{ format!("{}. ", (texts.chess.stars)(won)) }</Text>
            </Button>
        }
    };
    html! { <div class="map">{ for tasks.into_iter().map(stop) }</div> }
}

/// The last few of the pieces that the lesson is about.
fn picture(lesson: Lesson) -> Html {
    let setup = lesson.position().setup();
    let away: Vec<Piece> =
        setup.pieces().filter(|&(on, piece)| !piece.is_home_on(on)).map(|(_, piece)| piece).collect();
    html! {
        for &piece in &away[away.len().saturating_sub(MOST_PIECES)..] {
            <Figure {piece} />
        }
    }
}
