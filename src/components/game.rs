//! The game's screen, in every mode.

use super::art::{self, icon};
use super::board::{self, Marks};
use super::button::Button;
use super::element::div;
use super::page::Areas;
use super::panel::Panel;
use super::variant_picker::VariantPicker;
use super::{Ui, bubble, choices, result, review};
use crate::core::{Kind, Move, Outcome, Piece, Side, Variant};
use crate::i18n::fill;
use crate::state::{Action, Dialog, Mode, PlayAction, Start, hint_sentence};
use yew::prelude::*;

pub fn areas(ui: &Ui) -> Areas {
    let (state, round) = (ui.state, &ui.state.round);
    let faces_far_side = is_face_to_face(ui) && round.game.turn() == Some(state.near_side().other());
    let mut areas = match (&round.review, round.game.outcome()) {
        (Some(review), _) => review::areas(ui, review),
        (None, Some(outcome)) => Areas {
            board: board(ui),
            talk: result::card(ui, outcome),
            controls: vec![result::buttons(ui), starts(ui), timing(ui)],
            ..Areas::default()
        },
        (None, None) => Areas {
            board: board(ui),
            overlay: if round.paused { veil(ui) } else { Html::default() },
            talk: div(if faces_far_side { "turned" } else { "" }, vec![prompt(ui)]),
            controls: vec![aids(ui), starts(ui), timing(ui)],
            ..Areas::default()
        },
    };
    // It stays through the review, so that it doesn't fall again afterwards.
    if round.game.outcome().is_some_and(|outcome| is_worth_confetti(ui, outcome)) {
        areas.overlay = art::confetti();
    }
    (areas.far, areas.near) = (panel(ui, state.near_side().other()), panel(ui, state.near_side()));
    areas.offer = state.replaced.as_ref().map(|_| {
        Button::new("bring-back", ui.texts.play.bring_back).icon("undo").class("offer").view(ui.on(Action::BringBack))
    });
    areas
}

/// Dims a paused board. A child looks at the board, so the way on is there too.
fn veil(ui: &Ui) -> Html {
    let resume = Button::new("play-on", ui.texts.play.resume).icon("play").class("primary").wordless();
    div("veil", vec![resume.view(ui.on(Action::Play(PlayAction::Resume)))])
}

fn is_worth_confetti(ui: &Ui, outcome: Outcome) -> bool {
    let round = &ui.state.round;
    let is_lost = round.plan.computer().is_some_and(|computer| outcome.winner() == Some(computer));
    !round.is_replay && !is_lost && outcome != Outcome::Unsolved
}

fn is_face_to_face(ui: &Ui) -> bool {
    ui.state.settings.face_to_face && ui.state.round.plan.played_mode() == Mode::Duel
}

fn board(ui: &Ui) -> Html {
    let (state, round) = (ui.state, &ui.state.round);
    let (position, hint) = (round.game.position(), round.hint(&state.known));
    let pieces = board::pieces_of(position);
    let movable = pieces.iter().filter(|(.., square)| round.check_grab(*square).is_ok());
    let is_untouched = round.game.moves().is_empty() && round.held.is_none() && hint.is_none();
    let has_ghosts = state.settings.ghosts || matches!(round.plan.start, Start::Lesson(lesson) if lesson.shows_homes());
    let marks = Marks {
        shows_home: true,
        ghosts: if has_ghosts { position.awaited_homes() } else { Vec::new() },
        grabbable: movable.clone().map(|&(.., square)| square).collect(),
        inviting: movable.filter(|(_, piece, on)| is_untouched && !piece.is_home_on(*on)).map(|&(.., on)| on).collect(),
        selected: round.held,
        targets: round.held.map(|from| position.destinations(from)).unwrap_or_default(),
        last: round.game.moves().last().copied(),
        hint_from: hint.map(|hint| hint.from),
        hint_to: hint.and_then(|hint| hint.to),
        arrows: hint.and_then(|hint| Some((Move { from: hint.from, to: hint.to? }, "hinted"))).into_iter().collect(),
        turns_far_side: is_face_to_face(ui),
        lone_side: position.lone_side(),
        mistakes: Vec::new(),
    };
    ui.board(pieces, marks)
}

fn panel(ui: &Ui, side: Side) -> Html {
    let (state, round) = (ui.state, &ui.state.round);
    let position = round.shown_position().only(side);
    let is_near = side == state.near_side();
    let is_turned = !is_near && is_face_to_face(ui);
    html! {
        if position.armies[side].size() > 0 {
            <Panel
                language={state.language()}
                {side}
                {is_near}
                {is_turned}
                is_mirrored={(state.near_side() == Side::Black) != is_turned}
                is_computer={round.plan.computer() == Some(side)}
                is_to_move={round.game.turn() == Some(side)}
                is_winner={round.game.outcome().and_then(Outcome::winner) == Some(side)}
                moves={round.game.counts()[side]}
                {position}
                par={state.known.distance(round.game.start().armies[side]).ok()}
                time_left={round.clock.left(side)}
                clock_runs={round.clock.running_for() == Some(side)}
                dispatch={ui.dispatch.clone()}
            />
        }
    }
}

/// What to do now, in one or two sentences.
fn prompt(ui: &Ui) -> Html {
    let (texts, words, round) = (ui.texts, &ui.texts.play, &ui.state.round);
    let side = round.game.turn().unwrap_or(Side::White);
    if round.paused {
        return bubble::view(ui, icon("pause"), words.paused);
    }
    if let Some(hint) = round.hint(&ui.state.known) {
        return bubble::view(ui, icon("bulb"), &hint_sentence(hint, texts));
    }
    let (is_first_move, is_computers) = (round.game.moves().is_empty(), round.plan.computer() == Some(side));
    let mut sentence = match (round.plan.start, round.plan.played_mode()) {
        (Start::Lesson(lesson), _) => texts.lesson(lesson).idea.into(),
        _ if is_computers => words.computers_turn.into(),
        (_, Mode::Solo) => words.begin_alone.into(),
        _ if is_first_move => fill(words.begin, &[&texts.side(side)]),
        (_, Mode::Computer) => words.your_turn.into(),
        _ if round.game.is_home(side.other()) => fill(words.plays_on, &[&texts.side(side.other()), &texts.side(side)]),
        _ => words.turn[side as usize].into(),
    };
    if round.plan.seconds > 0 && !round.has_clock_started() {
        sentence = format!("{sentence} {}", words.clock_waits);
    }
    bubble::view(
        ui,
        if is_computers { icon("computer") } else { art::piece(Piece { side, kind: Kind::King }) },
        &sentence,
    )
}

/// The buttons that help with the game in hand, each only where it applies.
fn aids(ui: &Ui) -> Html {
    let (texts, round) = (ui.texts, &ui.state.round);
    let mut buttons = Vec::new();
    if round.plan.allows_help() {
        let hint = Button::new("hint", texts.coach.hint).icon("bulb").class("hint");
        buttons.push(
            hint.enabled(round.hinted_side().is_some() && !round.paused).view(ui.on(Action::Play(PlayAction::Hint))),
        );
        let undo = Button::new("undo", texts.coach.undo).icon("undo").enabled(round.can_undo());
        buttons.push(undo.view(ui.on(Action::Play(PlayAction::Undo))));
    }
    if round.is_replay {
        buttons.push(review::opener(ui));
    }
    div("buttons aids", buttons)
}

fn starts(ui: &Ui) -> Html {
    let (state, texts, plan) = (ui.state, ui.texts, &ui.state.round.plan);
    let picker = if let Start::Lesson(lesson) = plan.start {
        let title = format!("{}. {}", lesson.number(), texts.lesson(lesson).title);
        Button::new("lessons", &title).icon("map").class("wide").view(ui.on(Action::Show(Some(Dialog::Lessons))))
    } else {
        let best = |variant| Start::Variant(variant).result_name().map_or(0, |name| state.results.stars(&name));
        let stars: Vec<u8> = plan.child().map(|_| Variant::all().map(best).collect()).unwrap_or_default();
        html! { <VariantPicker language={state.language()} start={plan.start} {stars} dispatch={ui.dispatch.clone()} /> }
    };
    div("buttons", vec![picker, Button::new("restart", texts.play.restart).sign("↺").view(ui.on(Action::Restart))])
}

fn timing(ui: &Ui) -> Html {
    let (words, round) = (&ui.texts.play, &ui.state.round);
    let (name, label, picture, action) = match round.paused {
        true => ("resume", words.resume, "play", PlayAction::Resume),
        false => ("pause", words.pause, "pause", PlayAction::Pause),
    };
    let can_pause = round.plan.seconds > 0 && round.game.turn().is_some();
    let pause = (can_pause || round.paused)
        .then(|| Button::new(name, label).icon(picture).wordless().view(ui.on(Action::Play(action))));
    let rules =
        Button::new("rules", words.rules).sign("📖").class("wide").view(ui.on(Action::Show(Some(Dialog::Rules))));
    div("buttons", vec![choices::time(ui, &round.plan, Action::Choose), pause.unwrap_or_default(), rules])
}
