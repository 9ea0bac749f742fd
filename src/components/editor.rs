//! The teacher's editor.

use super::art::icon;
use super::board::Marks;
use super::button::Button;
use super::element::{datum, div, group, line, text};
use super::page::{self, Areas};
use super::{Ui, choices, tray};
use crate::browser::page::value_of;
use crate::core::{Position, Setup, Side, coach};
use crate::i18n::fill;
use crate::state::{Action, Choice, Dialog, Editor, EditorAction, Mode};
use yew::prelude::*;

pub fn areas(ui: &Ui, editor: &Editor) -> Areas {
    let (near, plan) = (ui.state.near_side(), editor.choices());
    let talk = match editor.plan() {
        Ok(plan) => pars(ui, plan.start.position(), plan.played_mode()),
        Err(error) => page::error(vec![ui.texts.position_error(error)]),
    };
    let wrap = |choice: Choice| Action::Editor(EditorAction::Choose(choice));
    let settings = vec![choices::time(ui, &plan, wrap), choices::hints(ui, &plan, wrap)];
    Areas {
        far: tray::view(ui, &editor.board, near.other(), false),
        board: tray::board(ui, &editor.board, Marks { shows_home: true, ..Marks::default() }),
        near: tray::view(ui, &editor.board, near, true),
        talk,
        controls: vec![
            uses(ui, editor.plan().is_ok()),
            fen_field(ui, editor),
            presets(ui),
            choices::modes(ui, Some(plan.played_mode()), wrap),
            choices::opponents(ui, &plan, wrap),
            div("buttons", settings),
        ],
        ..Areas::default()
    }
}

fn pars(ui: &Ui, position: Position, mode: Mode) -> Html {
    let texts = ui.texts;
    let mut lines = Vec::new();
    if let Ok(pars) = coach::pars(position, &ui.state.known) {
        for side in Side::BOTH.into_iter().filter(|&side| position.armies[side].size() > 0) {
            let (lead, unit) = (
                format!("{}: {} ", texts.side_label(side), texts.panel.par),
                texts.noun(pars[side], &texts.chess.moves),
            );
            lines.push(html! {
                <p data-panel={side.code()}>{ text(&lead) }{ datum(&["data-par"], pars[side].to_string()) }{ text(&format!(" {unit}")) }</p>
            });
        }
        if mode != Mode::Solo && pars.white != pars.black {
            let favoured = if pars.white < pars.black { Side::White } else { Side::Black };
            lines.push(group(
                "p",
                "unfair",
                vec![icon("warning"), text(&fill(texts.teacher.unfair, &[&texts.side(favoured)]))],
            ));
        }
    }
    html! { <div class="bubble" role="status">{ div("picture", vec![icon("pencil")]) }{ div("words", lines) }</div> }
}

fn uses(ui: &Ui, is_playable: bool) -> Html {
    let words = &ui.texts.teacher;
    let play = Button::new("play", ui.texts.menu.play).icon("play").class("primary wide").enabled(is_playable);
    let share = Button::new("share", words.share).icon("share").class("wide").enabled(is_playable);
    let sheet = Button::new("worksheet", words.worksheet).icon("print").wordless();
    let leave = Button::new("back-to-game", ui.texts.page.back_to_game).icon("close").wordless();
    let show = |dialog| ui.on(Action::Show(Some(dialog)));
    div(
        "buttons aids",
        vec![
            play.view(ui.on(Action::PlayEdited)),
            share.view(show(Dialog::Share)),
            sheet.view(show(Dialog::Worksheet)),
            leave.view(ui.on(Action::BackToGame)),
        ],
    )
}

fn fen_field(ui: &Ui, editor: &Editor) -> Html {
    let oninput = ui.dispatch.reform(|event: InputEvent| Action::Editor(EditorAction::Type(value_of(&event))));
    let input = html! {
        <input type="text" name="fen" value={editor.fen()} maxlength="200" spellcheck="false" autocapitalize="off" autocomplete="off" {oninput} />
    };
    group("label", "field", vec![line("span", "", ui.texts.teacher.fen), input])
}

fn presets(ui: &Ui) -> Html {
    let preset = |name, label, picture, setup| {
        Button::new(name, label).icon(picture).class("wide").view(ui.on(Action::Editor(EditorAction::Fill(setup))))
    };
    let words = &ui.texts.teacher;
    div(
        "buttons",
        vec![
            preset("clear", words.clear, "eraser", Setup::EMPTY),
            preset("all-home", words.fill, "home", Setup::home()),
        ],
    )
}
