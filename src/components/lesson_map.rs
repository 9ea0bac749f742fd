//! The map of the lessons, with the stars earned. The memory test stands at its end.

use super::button::Button;
use super::element::{div, group, line};
use super::{Ui, art};
use crate::lessons::Lesson;
use crate::state::{Action, Memory, MemoryAction, Start};
use yew::prelude::*;

/// More would be too small to tell apart.
const MOST_PIECES: usize = 3;

pub fn view(ui: &Ui) -> Html {
    let (texts, results) = (ui.texts, &ui.state.results);
    let stars = |lesson| Start::Lesson(lesson).result_name().map_or(0, |name| results.stars(&name));
    let upcoming = Lesson::all().find(|&lesson| stars(lesson) == 0);
    let stop = |name: &str, title: &str, picture: Vec<Html>, won: u8, is_upcoming: bool| {
        let class = match (is_upcoming, won) {
            (true, _) => "stop upcoming",
            (false, 0) => "stop",
            (false, _) => "stop visited",
        };
        let face = vec![
            group("span", "island", picture),
            art::stars(won),
            line("span", "unseen", &format!("{}. ", texts.stars(won))),
        ];
        Button::new(name, title).picture(face.into_iter().collect()).class(class)
    };
    let lesson_stop = |lesson: Lesson| {
        let setup = lesson.position().setup();
        let away = setup.pieces().filter(|&(square, piece)| !piece.is_home_on(square));
        let mut picture: Vec<Html> = away.map(|(_, piece)| art::piece(piece)).collect();
        picture.drain(..picture.len().saturating_sub(MOST_PIECES));
        let (number, title) = (lesson.number(), texts.lesson(lesson).title);
        let button = stop(
            &format!("lesson-{number}"),
            &format!("{number}. {title}"),
            picture,
            stars(lesson),
            upcoming == Some(lesson),
        );
        button.view(ui.on(Action::Begin(Start::Lesson(lesson))))
    };
    let mut stops: Vec<Html> = Lesson::all().map(lesson_stop).collect();
    let won = results.stars(Memory::RESULT_NAME);
    let memory = stop("memory", texts.memory.title, vec![art::icon("memory")], won, upcoming.is_none() && won == 0);
    stops.push(memory.view(ui.on(Action::Memory(MemoryAction::Begin(None)))));
    div("map", stops)
}
