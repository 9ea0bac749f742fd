//! The controls that change a plan. The menu, the game and the editor share them.

use super::Ui;
use super::art::{self, icon};
use super::button::Button;
use super::element::{group, labelled, line};
use crate::browser::page::value_of;
use crate::core::{Kind, Level, Piece, Side, clock_face};
use crate::i18n::fill;
use crate::state::{Action, Choice, Mode, Plan};
use yew::prelude::*;

const USUAL_SECONDS: [u32; 5] = [0, 60, 180, 300, 600];

type Wrap = fn(Choice) -> Action;

/// A row of buttons under a heading.
pub fn row(heading: &'static str, buttons: Vec<Html>) -> Html {
    group("div", "choice", vec![line("h3", "", heading), labelled("buttons", heading, buttons)])
}

/// `current` is `None` while something else is on the screen.
pub fn modes(ui: &Ui, current: Option<Mode>, wrap: Wrap) -> Html {
    let pick = |mode: Mode| {
        let button =
            Button::new(&format!("mode-{}", mode.code()), ui.texts.menu.modes[mode as usize]).icon(mode.code());
        button.class("tile").pressed(current == Some(mode)).view(ui.on(wrap(Choice::Mode(mode))))
    };
    row(ui.texts.menu.who_plays, Mode::ALL.map(pick).into())
}

/// The child's side and the computer's level, where the mode has them.
pub fn opponents(ui: &Ui, plan: &Plan, wrap: Wrap) -> Html {
    let words = &ui.texts.menu;
    let side = |side| side_button(ui, side).pressed(plan.child() == Some(side)).view(ui.on(wrap(Choice::Side(side))));
    let level = |level: Level| {
        let number = level as usize;
        let button =
            Button::new(&format!("level-{number}"), words.levels[number - 1]).picture(art::stars(number as u8));
        button.class("tile").pressed(plan.level == level).view(ui.on(wrap(Choice::Level(level))))
    };
    let has_two_armies = plan.start.position().lone_side().is_none();
    let sides = (plan.mode != Mode::Duel && has_two_armies).then(|| row(words.side, Side::BOTH.map(side).into()));
    let levels = plan.computer().map(|_| row(words.level, Level::ALL.map(level).into()));
    [sides, levels].map(Option::unwrap_or_default).into_iter().collect()
}

pub fn side_button(ui: &Ui, side: Side) -> Button {
    let king = art::piece(Piece { side, kind: Kind::King });
    Button::new(&format!("side-{}", side.code()), ui.texts.side_label(side)).picture(king)
}

pub fn hints(ui: &Ui, plan: &Plan, wrap: Wrap) -> Html {
    let allowed = plan.allows_help();
    let switch = Button::new("allow-hints", ui.texts.menu.hints).icon("bulb").class("switch");
    switch.pressed(allowed).view(ui.on(wrap(Choice::Hints(!allowed))))
}

pub fn time(ui: &Ui, plan: &Plan, wrap: Wrap) -> Html {
    let words = &ui.texts.play;
    let option = |seconds: u32| {
        let label = match seconds {
            0 => words.no_clock.into(),
            _ if seconds.is_multiple_of(60) => fill(words.minutes, &[&(seconds / 60)]),
            _ => clock_face(u64::from(seconds) * 1000),
        };
        // Once a list has been used, `selected` moves its choice only on a new option.
        let is_chosen = seconds == plan.seconds;
        html! { <option key={format!("{label}{is_chosen}")} value={seconds.to_string()} selected={is_chosen}>{ label }</option> }
    };
    let from_link = Some(plan.seconds).filter(|seconds| !USUAL_SECONDS.contains(seconds));
    let onchange = ui.dispatch.reform(move |event| wrap(Choice::Seconds(value_of(&event).parse().unwrap_or(0))));
    let list = html! {
        <select aria-label={words.time} data-action="time" {onchange}>
            { USUAL_SECONDS.into_iter().chain(from_link).map(option).collect::<Html>() }
        </select>
    };
    group("span", "time", vec![icon("clock"), list])
}
