//! The menu: every way to play, the settings, and the one way in to the teacher's tools.

use super::art::icon;
use super::button::Button;
use super::element::{div, line};
use super::{Ui, choices};
use crate::browser::address;
use crate::i18n::Language;
use crate::state::{Action, Dialog, MemoryAction, Screen, Setting, Start, Theme};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let (texts, plan) = (ui.texts, &ui.state.round.plan);
    let is_race = matches!(ui.state.screen, Screen::Game) && !matches!(plan.start, Start::Lesson(_));
    let play = Button::new("play", texts.menu.play).icon("play").class("primary wide").view(ui.on(Action::Show(None)));
    let lessons = Button::new("lessons", texts.menu.lessons).icon("map").class("tile");
    let memory = Button::new("memory", texts.memory.title).icon("memory").class("tile");
    let ways = vec![
        choices::modes(ui, is_race.then(|| plan.played_mode()), Action::Choose),
        if is_race { choices::opponents(ui, plan, Action::Choose) } else { Html::default() },
        div("buttons", vec![play]),
        choices::row(
            texts.menu.learn,
            vec![
                lessons.view(opens(ui, Dialog::Lessons)),
                memory.view(ui.on(Action::Memory(MemoryAction::Begin(None)))),
            ],
        ),
    ];
    let new_player = Button::new("new-player", texts.menu.new_player).icon("solo").class("quiet");
    let teacher = Button::new("teacher", texts.teacher.title).icon("teacher").class("quiet");
    let grown_ups = vec![new_player.view(opens(ui, Dialog::NewPlayer)), teacher.view(opens(ui, Dialog::Teacher))];
    div("menu", vec![div("stack", ways), settings(ui), div("buttons grown-ups", grown_ups)])
}

fn opens(ui: &Ui, dialog: Dialog) -> Callback<MouseEvent> {
    ui.on(Action::Show(Some(dialog)))
}

fn settings(ui: &Ui) -> Html {
    let (words, state) = (&ui.texts.menu, ui.state);
    let switch = |name, label, picture, on: bool, setting: fn(bool) -> Setting| {
        Button::new(name, label).icon(picture).class("switch").pressed(on).view(ui.on(Action::Set(setting(!on))))
    };
    let theme = |theme: Theme| {
        let button = Button::new(&format!("theme-{}", theme.code()), words.themes[theme as usize]).icon(theme.code());
        button.pressed(state.theme() == theme).view(ui.on(Action::Set(Setting::Theme(theme))))
    };
    let language = |language: Language| {
        let button = Button::new(&format!("lang-{}", language.code()), language.texts().name);
        let button = button.pressed(state.language() == language).view(ui.on(Action::Set(Setting::Language(language))));
        html! { <span class="own-language" lang={language.code()}>{ button }</span> }
    };
    let offers_hints = matches!(state.screen, Screen::Game) && !state.page.forbids_hints;
    let hints = offers_hints.then(|| choices::hints(ui, &state.round.plan, Action::Choose));
    let switches = vec![
        hints.unwrap_or_default(),
        switch("ghosts", words.ghosts, "home", state.settings.ghosts, Setting::Ghosts),
        switch("face-to-face", words.face_to_face, "duel", state.settings.face_to_face, Setting::FaceToFace),
    ];
    let themes = choices::row(words.theme, Theme::ALL.map(theme).into());
    div(
        "stack",
        vec![
            choices::row(words.settings, switches),
            themes,
            choices::row(words.language, Language::all().map(language).collect()),
        ],
    )
}

pub fn teacher(ui: &Ui) -> Html {
    let words = &ui.texts.teacher;
    let tile = |name, label, picture| Button::new(name, label).icon(picture).class("tile");
    let guide = html! {
        if address::has_site_files() {
            <a class="button tile" data-action="guide" href={words.guide_page}>{ icon("book") }{ line("span", "label", words.guide) }</a>
        }
    };
    let tools = vec![
        tile("editor", words.editor, "pencil").view(ui.on(Action::OpenEditor)),
        tile("share", words.share, "share").enabled(ui.state.shared_query().is_some()).view(opens(ui, Dialog::Share)),
        tile("worksheet", words.worksheet, "print").view(opens(ui, Dialog::Worksheet)),
        guide,
    ];
    div("tools", tools)
}
