//! How to play, in short sentences with diagrams.

use super::button::Button;
use super::diagram::Diagram;
use super::element::{div, group, line};
use super::{Ui, art, bubble};
use crate::core::{Kind, Piece, Setup, Side, Square, Variant, half};
use crate::lessons::Topic;
use crate::state::Action;
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let (words, chess) = (&ui.texts.rules, &ui.texts.chess);
    let topic = |topic: &Topic, picture: Html| card(ui, topic.title, topic.idea, picture);
    let tinted = |diagram: Diagram, is_tinted: &dyn Fn(Square) -> bool| {
        Diagram { tinted: Square::all().filter(|&square| is_tinted(square)).collect(), ..diagram }.view()
    };
    let royals = |ranks| {
        let facing = Diagram { ranks, ..whole("3qk3/8/8/8/8/8/8/3QK3") };
        tinted(facing, &|square| square.file() == 3 && square.rank() % 7 != 0)
    };
    let emblem = |picture| div("emblem", vec![picture]);
    let mut cards = vec![
        topic(&words.start, Diagram::of(Setup::home(), 0..8).view()),
        topic(
            &words.squares,
            tinted(Diagram::of(Setup::EMPTY, 0..8), &|square| square.file() == 4 || square.rank() == 1),
        ),
        topic(&words.corners, whole("rnb2bnr/8/8/8/8/8/8/RNB2BNR").view()),
        topic(&words.royals, div("", [6..8, 0..2].map(royals).into())),
    ];
    for kind in [Kind::Rook, Kind::Bishop, Kind::Queen, Kind::King, Kind::Knight] {
        cards.push(card(ui, chess.kinds[kind as usize], chess.how_it_moves[kind as usize], moves_of(kind)));
    }
    let homes = ["d2", "c1", "g2", "f1"].into_iter().filter_map(Square::parse).collect();
    let jump =
        Diagram { dots: ["a3", "c3", "d2"].into_iter().filter_map(Square::parse).collect(), ..lower("8/8/RBQ5/1N6") };
    let scattered = Variant::all().last().unwrap_or_else(Variant::first);
    let back =
        Button::new("play", ui.texts.menu.play).icon("play").class("primary wide").view(ui.on(Action::Show(None)));
    cards.extend([
        topic(&words.bishops, Diagram { dots: homes, ..lower("8/4B2B/8/8") }.view()),
        topic(&words.turns, jump.view()),
        topic(
            &words.halves,
            tinted(Diagram::of(whole("8/8/2r5/8/8/5R2/8/8").setup, 2..6), &|square| square.rank() < 4),
        ),
        topic(
            &words.green,
            Diagram { shows_home: true, ..Diagram::of(Variant::first().position().setup(), 0..4) }.view(),
        ),
        topic(&words.panel, Diagram { shows_home: true, ..Diagram::of(Setup::home(), 0..4) }.view()),
        topic(&words.variants, Diagram::of(scattered.position().setup(), 0..4).view()),
        topic(&words.winning, emblem(art::icon("trophy"))),
        topic(&words.clock, emblem(art::icon("clock"))),
        topic(&words.stars, emblem(art::stars(3))),
    ]);
    div("stack", vec![div("cards", cards), div("buttons", vec![back])])
}

fn card(ui: &Ui, title: &str, idea: &str, picture: Html) -> Html {
    let heading = div("heading", vec![line("h3", "", title), bubble::read_aloud(ui, &format!("{title}. {idea}"))]);
    group("section", "card", vec![heading, picture, line("p", "", idea)])
}

fn whole(fen: &str) -> Diagram {
    Diagram::of(Setup::from_fen(fen).unwrap_or(Setup::EMPTY), 0..8)
}

fn lower(half_board: &str) -> Diagram {
    Diagram::of(Setup::from_lowest_ranks(half_board, 4).unwrap_or(Setup::EMPTY), 0..4)
}

/// The dots come from the rules themselves.
fn moves_of(kind: Kind) -> Html {
    let (mut setup, from) = (Setup::EMPTY, Square::new(3, 1));
    setup[from] = Some(Piece { side: Side::White, kind });
    let dots = half::each(half::reach(kind, from.cell(), 0)).map(|cell| Square::of_cell(Side::White, cell)).collect();
    Diagram { dots, ..Diagram::of(setup, 0..4) }.view()
}
