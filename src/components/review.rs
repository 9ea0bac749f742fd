//! Stepping through a game, with the worth of each move.

use super::art::icon;
use super::board::{self, Marks};
use super::button::Button;
use super::element::{div, line};
use super::page::Areas;
use super::{Ui, bubble};
use crate::core::{Side, coach};
use crate::i18n::fill;
use crate::state::{Action, Entry, Review, ReviewAction};
use yew::prelude::*;

pub fn opener(ui: &Ui) -> Html {
    Button::new("review", ui.texts.coach.review).icon("review").view(ui.on(Action::Review(ReviewAction::Played)))
}

pub fn areas(ui: &Ui, review: &Review) -> Areas {
    let upcoming = review.upcoming();
    let verdict = upcoming.and_then(|entry| coach::judge(entry.before, entry.played, &ui.state.known).ok());
    let mut marks = Marks { shows_home: true, lone_side: review.line.start().lone_side(), ..Marks::default() };
    marks.last = review.cursor.checked_sub(1).map(|index| review.line.moves()[index]);
    if let (Some(Entry { played, .. }), Some(verdict)) = (upcoming, verdict) {
        marks.arrows.extend(verdict.better.map(|better| (better, "good")));
        marks.arrows.push((played, if verdict.waste > 0 { "wasted" } else { "good" }));
    }
    Areas {
        board: ui.board(board::pieces_of(review.position()), marks),
        talk: html! { <div role="status">{ comment(ui, review, verdict) }</div> },
        controls: vec![steps(ui, review), lines(ui, review), totals(ui, review), list(ui, review)],
        ..Areas::default()
    }
}

fn comment(ui: &Ui, review: &Review, verdict: Option<coach::Verdict>) -> Html {
    let (texts, words) = (ui.texts, &ui.texts.coach);
    let Some(Entry { before, played, .. }) = review.upcoming() else {
        return bubble::view(
            ui,
            icon("home"),
            if review.is_shortest { words.end_of_shortest } else { words.end_of_line },
        );
    };
    let written = texts.notation(before, played);
    match verdict.map(|verdict| (verdict.waste, verdict.better)) {
        Some((waste, Some(better))) => {
            let sentence = fill(words.wasted_move, &[&written, &texts.moves(waste), &texts.notation(before, better)]);
            bubble::view(ui, icon("bulb"), &sentence)
        }
        Some(_) => bubble::view(ui, icon("tick"), &fill(words.good_move, &[&written])),
        None => bubble::view(ui, icon("review"), ""),
    }
}

fn steps(ui: &Ui, review: &Review) -> Html {
    let (words, cursor, end) = (&ui.texts.coach, review.cursor, review.line.moves().len());
    let step = |(name, label, to): (&str, &str, usize)| {
        let button = Button::new(&format!("review-{name}"), label).icon(name).class("wide").wordless();
        button.enabled(to != cursor).view(ui.on(Action::Review(ReviewAction::GoTo(to))))
    };
    let places = [
        ("first", words.first, 0),
        ("previous", words.previous, cursor.saturating_sub(1)),
        ("following", words.following, end.min(cursor + 1)),
        ("last", words.last, end),
    ];
    let mut buttons: Vec<Html> = places.map(step).into();
    let close = Button::new("review-close", ui.texts.page.close).icon("close").class("primary").wordless();
    buttons.push(close.view(ui.on(Action::Review(ReviewAction::Close))));
    div("buttons", buttons)
}

fn lines(ui: &Ui, review: &Review) -> Html {
    let played = Button::new("review-played", ui.texts.coach.played).icon("review").pressed(!review.is_shortest);
    let shortest =
        Button::new("solution", ui.texts.coach.shortest).icon("play").class("wide").pressed(review.is_shortest);
    div(
        "buttons aids",
        vec![
            played.view(ui.on(Action::Review(ReviewAction::Played))),
            shortest.view(ui.on(Action::Review(ReviewAction::Shortest))),
        ],
    )
}

fn totals(ui: &Ui, review: &Review) -> Html {
    let (texts, game) = (ui.texts, &review.line);
    let total = |side: Side| {
        let moves = Some(game.counts()[side]).filter(|&moves| moves > 0 && !review.is_shortest)?;
        let (name, waste) = (texts.side_label(side), coach::total_waste(game, side, &ui.state.known).ok()?);
        let sentence = if waste == 0 {
            fill(texts.coach.no_waste, &[&name])
        } else if game.is_home(side) {
            fill(texts.coach.waste_sum, &[&name, &moves, &(moves - waste), &texts.moves(waste)])
        } else {
            fill(texts.coach.waste_so_far, &[&name, &texts.moves(waste)])
        };
        Some(line("p", "", &sentence))
    };
    div("totals", Side::BOTH.into_iter().filter_map(total).collect())
}

fn list(ui: &Ui, review: &Review) -> Html {
    let item = |entry: Entry| {
        let waste = coach::waste(entry.before, entry.played, &ui.state.known).ok();
        html! {
            <button
                type="button"
                data-side={entry.played.side().code()}
                data-waste={waste.map(|waste| waste.to_string())}
                aria-current={(entry.index == review.cursor).then_some("step")}
                onclick={ui.on(Action::Review(ReviewAction::GoTo(entry.index)))}
            >
                { line("span", "", &ui.texts.notation(entry.before, entry.played)) }
                { waste.filter(|&waste| waste > 0).map(|waste| line("b", "", &format!(" +{waste}"))) }
            </button>
        }
    };
    div("move-list", review.entries().into_iter().map(item).collect())
}
