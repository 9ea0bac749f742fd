//! The end of a game: who won and why, and where to go next.

use super::art::{self, icon};
use super::button::Button;
use super::element::{div, line};
use super::{Ui, bubble, review};
use crate::browser::address;
use crate::core::{Outcome, Side};
use crate::i18n::fill;
use crate::state::{Action, Dialog, Next, outcome_sentences};
use yew::prelude::*;

pub fn card(ui: &Ui, outcome: Outcome) -> Html {
    let (texts, state, round) = (ui.texts, ui.state, &ui.state.round);
    let (headline, reason) = outcome_sentences(round, outcome, texts);
    let picture = match round.stars(&state.known) {
        Some(won) => art::award(won, texts),
        None => icon(if outcome.reason_code() == "time" { "clock" } else { "trophy" }),
    };
    let mut notes: Vec<String> = Side::BOTH.into_iter().filter_map(|side| help_used(ui, side)).collect();
    if round.is_replay {
        notes.push(texts.result.replay.into());
    } else if let Some(side) = round.plan.child() {
        let best = round.plan.start.result_name().and_then(|name| state.results.best(&name));
        let earlier = best.filter(|best| best.moves < round.game.counts()[side]);
        notes.extend(earlier.map(|best| fill(texts.result.best, &[&texts.moves(best.moves)])));
    }
    celebration(ui, picture, &headline, &reason, &notes.join(" "))
}

pub fn celebration(ui: &Ui, picture: Html, headline: &str, reason: &str, note: &str) -> Html {
    let words = div("words", vec![line("h2", "", headline), line("p", "", reason), line("p", "note", note)]);
    div(
        "bubble result",
        vec![div("picture", vec![picture]), words, bubble::read_aloud(ui, &format!("{headline} {reason}"))],
    )
}

fn help_used(ui: &Ui, side: Side) -> Option<String> {
    let (texts, help) = (ui.texts, ui.state.round.help[side]);
    let kinds = [(help.hints, &texts.chess.hints), (help.undos, &texts.chess.undos)];
    let used: Vec<String> =
        kinds.iter().filter(|kind| kind.0 > 0).map(|(count, forms)| texts.counted(*count, forms)).collect();
    help.was_used().then(|| fill(texts.result.used_help, &[&texts.side(side), &used.join(", ")]))
}

pub fn buttons(ui: &Ui) -> Html {
    let can_send = !ui.state.round.is_replay && !ui.state.round.game.moves().is_empty();
    let send = Button::new("homework", ui.texts.result.homework).icon("share").wordless();
    let send = can_send.then(|| send.view(ui.on(Action::Show(Some(Dialog::Homework)))));
    div("buttons aids", vec![next(ui), review::opener(ui), send.unwrap_or_default()])
}

fn next(ui: &Ui) -> Html {
    let (texts, words) = (ui.texts, &ui.texts.result);
    let label = match (ui.state.next(), &ui.state.page.next) {
        (Next::Onward, Some(link)) => return next_game(ui, link),
        (Next::Onward, None) => words.see_results.into(),
        (Next::Variant(variant), _) => fill(texts.play.variant, &[&variant.number()]),
        (Next::Lesson(lesson), _) => fill(texts.menu.lesson, &[&lesson.number()]),
        (Next::Memory, _) => texts.memory.title.into(),
        (Next::Random, _) => words.another.into(),
        (Next::Again, _) => words.again.into(),
    };
    Button::new("next", &label).icon("onward").class("primary wide").view(ui.on(Action::Next))
}

/// Another site's name is shown, so that nobody is led away unawares.
fn next_game(ui: &Ui, link: &str) -> Html {
    html! {
        <>
            <a class="button primary wide" data-action="next" href={link.to_owned()} target="_top" rel="noreferrer" onclick={ui.on(Action::Next)}>
                { icon("onward") }
                { line("span", "label", ui.texts.result.next_game) }
            </a>
            { address::foreign_host(link).map(|host| line("span", "host", &host)) }
        </>
    }
}
