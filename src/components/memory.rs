//! The memory test's screen: no target row and no green until the check.

use super::art::{self, icon};
use super::board::Marks;
use super::button::Button;
use super::element::{div, group, line};
use super::page::Areas;
use super::{Ui, bubble, choices, result, tray};
use crate::core::Side;
use crate::state::{Action, Memory, MemoryAction};
use yew::prelude::*;

pub fn areas(ui: &Ui, memory: &Memory) -> Areas {
    let (texts, near, stars) = (ui.texts, ui.state.near_side(), memory.stars());
    let mistakes = memory.mistakes();
    let marks = Marks {
        shows_home: stars.is_some(),
        mistakes: mistakes.iter().map(|it| it.square).collect(),
        lone_side: memory.only,
        ..Marks::default()
    };
    let tray = |side: Side| memory.sides().contains(&side).then(|| tray::view(ui, &memory.board, side, false));
    let talk = match stars {
        Some(won) => result::celebration(ui, art::award(won, texts), texts.result.solved, texts.memory.passed, ""),
        None => bubble::view(ui, icon("memory"), &memory.instruction(texts)),
    };
    let explain = |&mistake| {
        let sentence = texts.mistake(mistake);
        group("li", "", vec![art::piece(mistake.piece), line("p", "", &sentence), bubble::read_aloud(ui, &sentence)])
    };
    Areas {
        far: tray(near.other()).unwrap_or_default(),
        board: tray::board(ui, &memory.board, marks),
        overlay: stars.map(|_| art::confetti()).unwrap_or_default(),
        near: tray(near).unwrap_or_default(),
        talk,
        controls: vec![
            buttons(ui, memory),
            group("ul", "mistakes", mistakes.iter().map(explain).collect()),
            sides(ui, memory),
        ],
        offer: None,
    }
}

fn buttons(ui: &Ui, memory: &Memory) -> Html {
    let main = if memory.stars().is_some() {
        Button::new("back-to-game", ui.texts.page.back_to_game)
            .icon("onward")
            .class("primary wide")
            .view(ui.on(Action::BackToGame))
    } else {
        Button::new("check", ui.texts.memory.check)
            .icon("tick")
            .class("primary wide")
            .view(ui.on(Action::Memory(MemoryAction::Check)))
    };
    div("buttons", vec![main, Button::new("restart", ui.texts.play.restart).sign("↺").view(ui.on(Action::Restart))])
}

fn sides(ui: &Ui, memory: &Memory) -> Html {
    let pick = |only: Option<Side>| {
        let button = only.map_or_else(
            || Button::new("side-both", ui.texts.memory.both).icon("duel"),
            |side| choices::side_button(ui, side),
        );
        button.class("wide").pressed(memory.only == only).view(ui.on(Action::Memory(MemoryAction::Begin(only))))
    };
    div("buttons", [Some(Side::White), Some(Side::Black), None].map(pick).into())
}
