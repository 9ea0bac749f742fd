//! The worksheet and its answer key, as they are printed.

use super::button::Button;
use super::diagram::Diagram;
use super::element::{div, group, line};
use super::{Ui, art};
use crate::browser;
use crate::core::{HOME_ROW, Kind, Piece, Position, Side, coach};
use crate::i18n::fill;
use crate::state::worksheet;
use yew::prelude::*;

pub fn preview(ui: &Ui) -> Html {
    let print = Button::new("print", ui.texts.teacher.print).icon("print").class("primary wide");
    div("stack", vec![div("buttons", vec![print.view(Callback::from(|_| browser::page::print()))]), pages(ui)])
}

pub fn pages(ui: &Ui) -> Html {
    let (texts, words) = (ui.texts, &ui.texts.teacher);
    let tasks: Vec<(Position, Vec<String>)> =
        worksheet::tasks(ui.state).into_iter().map(|task| (task, answer(ui, task))).collect();
    let page = |title: &str, aside: &str, lead: &str, shows_answers: bool| {
        let task = |(index, (task, moves)): (usize, &(Position, Vec<String>))| {
            let heading = format!(
                "{}. {} · {} {}",
                index + 1,
                texts.side_label(task.lone_side().unwrap_or(Side::White)),
                texts.panel.par,
                texts.moves(moves.len())
            );
            let blanks = moves.iter().map(|written| line("li", "", if shows_answers { written } else { "" })).collect();
            div("task", vec![line("h4", "", &heading), Diagram::of_lone_side(*task).view(), group("ol", "", blanks)])
        };
        let top = div(
            "sheet-top",
            vec![line("h3", "", &format!("{} · {title}", texts.page.title)), line("p", "signature", aside)],
        );
        group(
            "section",
            "sheet",
            vec![
                top,
                div("lead", vec![line("p", "", lead), legend(ui)]),
                div("tasks", tasks.iter().enumerate().map(task).collect()),
            ],
        )
    };
    let example = format!("{}c3–b1", texts.chess.letters[Kind::Knight as usize]);
    let questions = page(words.worksheet, words.name, &fill(words.instructions, &[&example]), false);
    div("sheets", vec![questions, page(words.answer_key, "", words.other_answers, true)])
}

/// The home row, with the letter that each piece is written with.
fn legend(ui: &Ui) -> Html {
    let entry = |kind: Kind| {
        div(
            "",
            vec![art::piece(Piece { side: Side::White, kind }), line("b", "", ui.texts.chess.letters[kind as usize])],
        )
    };
    div("legend", HOME_ROW.into_iter().map(entry).collect())
}

/// A shortest way in the language's notation; empty until the solver has it.
fn answer(ui: &Ui, task: Position) -> Vec<String> {
    let Ok(game) = coach::shortest_game(task, &ui.state.known) else { return Vec::new() };
    game.moves()
        .iter()
        .enumerate()
        .map(|(index, &played)| ui.texts.notation(game.position_after(index), played))
        .collect()
}
