//! The one dialog that can lie over the page. It is not a `<dialog>`, which the oldest tablets lack.

use super::button::Button;
use super::element::{div, line, text};
use super::{Ui, closing, lesson_map, menu, rules, share, worksheet};
use crate::browser::focus::keep_tab_in_dialog;
use crate::state::{Action, Dialog};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let Some(dialog) = ui.state.dialog else { return Html::default() };
    let texts = ui.texts;
    let (name, title, body) = match dialog {
        Dialog::Rules => ("rules", texts.play.rules, rules::view(ui)),
        Dialog::Menu => ("menu", texts.page.menu, menu::view(ui)),
        Dialog::Lessons => ("lessons", texts.menu.lessons, lesson_map::view(ui)),
        Dialog::Teacher => ("teacher", texts.teacher.title, menu::teacher(ui)),
        Dialog::Share => ("share", texts.teacher.share, share::view(ui)),
        Dialog::Homework => ("homework", texts.result.homework, share::view(ui)),
        Dialog::Worksheet => ("worksheet", texts.teacher.worksheet, worksheet::preview(ui)),
        Dialog::NewPlayer => ("new-player", texts.menu.new_player, new_player(ui)),
        Dialog::Closing => ("closing", texts.result.closing, closing::view(ui)),
    };
    let dispatch = ui.dispatch.clone();
    let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
        "Escape" => dispatch.emit(Action::Show(None)),
        "Tab" => keep_tab_in_dialog(&event).unwrap_or_default(),
        _ => {}
    };
    let close = Button::new("close", texts.page.close).icon("close").class("tool").wordless();
    let heading = html! { <h2 id="dialog-title">{ text(title) }</h2> };
    html! {
        <div class="overlay">
            <div class="backdrop" onclick={ui.on(Action::Show(None))} />
            <div key={name} class="dialog" data-dialog={name} role="dialog" aria-modal="true" aria-labelledby="dialog-title" tabindex="-1" {onkeydown}>
                { div("dialog-top", vec![heading, close.view(ui.on(Action::Show(None)))]) }
                { div("dialog-body", vec![body]) }
            </div>
        </div>
    }
}

fn new_player(ui: &Ui) -> Html {
    let words = &ui.texts.menu;
    let keep = Button::new("keep-results", words.new_player_no).icon("star").class("primary wide");
    let clear = Button::new("clear-results", words.new_player_yes).icon("eraser").class("wide");
    let answers = div("buttons", vec![keep.view(ui.on(Action::Show(None))), clear.view(ui.on(Action::NewPlayer))]);
    div("stack", vec![line("p", "", words.new_player_question), answers])
}
