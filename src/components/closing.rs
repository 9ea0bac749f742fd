//! The closing screen after the last variant: how each game went.

use super::button::Button;
use super::element::{div, group, line};
use super::{Ui, art};
use crate::core::{HOME_ROW, Piece, Side, Variant};
use crate::i18n::fill;
use crate::state::{Action, Start};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let parade = div("parade", HOME_ROW.map(|kind| art::piece(Piece { side: Side::White, kind })).into());
    let again = Button::new("play-again", ui.texts.result.again).sign("↺").class("primary wide");
    let again = again.view(ui.on(Action::Begin(Start::Variant(Variant::first()))));
    // Only the learning platform knows what was played in an earlier sitting.
    let known = Variant::all().filter(|&variant| !ui.state.page.lms || ui.state.series.of(variant).is_some());
    let games = group("ul", "series", known.map(|variant| game(ui, variant)).collect());
    div("stack", vec![parade, games, div("buttons", vec![again]), art::confetti()])
}

fn game(ui: &Ui, variant: Variant) -> Html {
    let (texts, words) = (ui.texts, &ui.texts.result);
    let mut cells = vec![line("b", "", &fill(texts.play.variant, &[&variant.number()]))];
    let Some(game) = ui.state.series.of(variant) else {
        cells.push(line("span", "note", words.not_played));
        return group("li", "", cells);
    };
    let race = format!("{} : {}", game.white, game.black);
    let (verdict, moves) = match Side::BOTH.into_iter().find(|side| side.code() == game.result) {
        Some(winner) => (fill(words.wins, &[&texts.side(winner)]), race),
        None if game.result == "draw" => (words.draw.into(), race),
        None if game.result == "unsolved" => (words.unsolved.into(), String::new()),
        None => (String::new(), texts.moves(game.white.saturating_add(game.black))),
    };
    cells.extend([line("span", "verdict", &verdict), line("span", "", &moves)]);
    if game.stars > 0 {
        cells.extend([art::stars(game.stars), line("span", "unseen", &texts.stars(game.stars))]);
    }
    group("li", "", cells)
}
