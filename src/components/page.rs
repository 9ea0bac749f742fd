//! The page around a screen: the title and small buttons, problems, the dialog and what a screen reader hears.

use super::art::{self, icon};
use super::button::Button;
use super::element::{div, element, flag, group, line, text};
use super::{Ui, dialog, editor, game, memory, worksheet};
use crate::browser;
use crate::core::{Kind, Piece, Side};
use crate::state::{Action, Dialog, Screen, Setting, Snapshot};
use yew::prelude::*;

/// What a screen puts in each area of the layout.
#[derive(Default)]
pub struct Areas {
    /// Takes the title's place, where it moves nothing under a finger.
    pub offer: Option<Html>,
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
    let talk = div("talk", vec![problems(ui), areas.talk]);
    let game = element!(
        "main",
        [
            "class" = "app",
            "data-game" = "",
            "data-mode" = shown.mode,
            "data-fen" = shown.fen,
            "data-variant" = shown.variant,
            "data-turn" = shown.turn,
            "data-result" = shown.result,
            "data-reason" = shown.reason,
            "aria-hidden" = is_covered.then_some("true"),
            "inert" = flag(is_covered),
        ],
        vec![top(ui, areas.offer), areas.far, stage, areas.near, talk, div("controls", areas.controls)],
    );
    let is_printable = state.printing || state.dialog == Some(Dialog::Worksheet);
    html! {
        <>
            { is_printable.then(|| div("for-print", vec![worksheet::pages(ui)])) }
            { Html::from(game) }
            { dialog::view(ui) }
            <div class="unseen" aria-live="polite" aria-atomic="true" data-announcement="">
                <p key={state.announcement.number}>{ state.announcement.text.clone() }</p>
            </div>
        </>
    }
}

fn top(ui: &Ui, offer: Option<Html>) -> Html {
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
    let title = (!ui.state.page.embed).then(|| {
        let logo = art::piece(Piece { side: Side::White, kind: Kind::Knight });
        group("h1", if offer.is_some() { "unseen" } else { "" }, vec![logo, text(words.title)])
    });
    let flip = tool("flip", words.flip, "flip").view(ui.on(Action::Flip));
    let sound = sound.view(ui.on(Action::Set(Setting::Sound(!has_sound))));
    div("top", vec![title.unwrap_or_default(), offer.unwrap_or_default(), flip, sound, last])
}

fn problems(ui: &Ui) -> Html {
    let state = ui.state;
    let notice = if !state.problems.is_empty() {
        error(state.problems.iter().map(|problem| problem.describe(ui.texts)).collect())
    } else if state.storage_set_aside {
        warning(None, vec![ui.texts.problems.storage_set_aside.into()])
    } else {
        return Html::default();
    };
    let dismiss = Button::new("dismiss", ui.texts.page.close).icon("close").class("tool").wordless();
    div("problems", vec![notice, dismiss.view(ui.on(Action::DismissProblems))])
}

/// What is wrong with an option or a position.
pub fn error(sentences: Vec<String>) -> Html {
    warning(flag(true), sentences)
}

fn warning(error: Option<&'static str>, sentences: Vec<String>) -> Html {
    let words = div("", sentences.iter().map(|sentence| line("p", "", sentence)).collect());
    element!("div", ["class" = "error", "role" = "alert", "data-error" = error], vec![icon("warning"), words]).into()
}
