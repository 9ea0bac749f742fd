//! The page around a screen: the title and small buttons, problems, the dialog and what a screen reader hears.

use super::art::icon;
use super::widgets::{Button, aria, div, flag, line};
use super::{Ui, dialog, editor, game, memory, worksheet};
use crate::browser;
use crate::state::{Action, Dialog, Screen, Setting, Snapshot};
use yew::prelude::*;

/// What a screen puts in each area of the layout.
#[derive(Default)]
pub struct Areas {
    pub class: &'static str,
    pub far: Html,
    pub board: Html,
    /// Drawn over the board, without taking its presses.
    pub overlay: Html,
    pub near: Html,
    pub talk: Html,
    pub controls: Vec<Html>,
}

pub fn view(ui: &Ui) -> Html {
    let state = ui.state;
    let areas = match &state.screen {
        Screen::Game => game::areas(ui),
        Screen::Memory(memory) => memory::areas(ui, memory),
        Screen::Editor(editor) => editor::areas(ui, editor),
    };
    let shown = Snapshot::of(state);
    let is_covered = state.dialog.is_some();
    let stage = div("stage", vec![areas.board, line("p", "caption", ui.texts.board.caption), areas.overlay]);
    html! {
        <>
            if state.printing || state.dialog == Some(Dialog::Worksheet) {
                { div("for-print", vec![worksheet::pages(ui)]) }
            }
            <main
                class={format!("app {}", areas.class)}
                data-game=""
                data-embed={flag(state.page.embed)}
                data-mode={shown.mode}
                data-fen={shown.fen}
                data-variant={shown.variant}
                data-turn={shown.turn}
                data-result={shown.result}
                data-reason={shown.reason}
                aria-hidden={is_covered.then_some(aria(true))}
                inert={is_covered}
            >
                { vec![top(ui), areas.far, stage, areas.near, div("talk", vec![problems(ui), areas.talk]), div("controls", areas.controls)] }
            </main>
            { dialog::view(ui) }
            <div class="unseen" aria-live="polite" aria-atomic="true" data-announcement="">
                <p key={state.announcement.number}>{ state.announcement.text.clone() }</p>
            </div>
        </>
    }
}

fn top(ui: &Ui) -> Html {
    let (words, has_sound) = (&ui.texts.page, ui.state.settings.sound);
    let tool = |name, label, picture| Button::new(name, label).icon(picture).class("tool").wordless();
    let sound = tool("sound", words.sound, if has_sound { "sound" } else { "mute" }).pressed(has_sound);
    let last = if !ui.state.page.embed {
        tool("menu", words.menu, "menu").view(ui.on(Action::Show(Some(Dialog::Menu))))
    } else if browser::page::allows_fullscreen() {
        tool("fullscreen", words.fullscreen, "fullscreen").view(Callback::from(|_| browser::page::toggle_fullscreen()))
    } else {
        Html::default()
    };
    let title = (!ui.state.page.embed).then(|| line("h1", "", words.title));
    let flip = tool("flip", words.flip, "flip").view(ui.on(Action::Flip));
    div("top", vec![title.unwrap_or_default(), flip, sound.view(ui.on(Action::Set(Setting::Sound(!has_sound)))), last])
}

fn problems(ui: &Ui) -> Html {
    if ui.state.problems.is_empty() {
        return Html::default();
    }
    let dismiss = Button::new("dismiss", ui.texts.page.close).icon("close").class("tool").wordless();
    let sentences = ui.state.problems.iter().map(|problem| problem.describe(ui.texts)).collect();
    div("problems", vec![error(sentences), dismiss.view(ui.on(Action::DismissProblems))])
}

/// What is wrong with an option or a position.
pub fn error(sentences: Vec<String>) -> Html {
    html! {
        <div class="error" role="alert" data-error="">
            { icon("warning") }
            { div("", sentences.iter().map(|sentence| line("p", "", sentence)).collect()) }
        </div>
    }
}
