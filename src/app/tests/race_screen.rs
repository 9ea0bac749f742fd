//! What the race's page shows and says, read from its markup.

use super::*;
use crate::core::{Position, coach};
use race::Action::{Hint, Undo};

fn message(tab: &Tab) -> String {
    tab.words_in("data-message", "</p>")
}

fn bubble(tab: &Tab) -> String {
    tab.words_in(r#"class="words""#, "</div>")
}

fn white_panel(tab: &Tab) -> String {
    tab.words_in(r#"data-panel="white""#, "</section>")
}

/// A `…` in `wanted` stands for any text.
#[track_caller]
fn assert_has(text: String, wanted: &str) {
    let rest = wanted.split('…').try_fold(text.as_str(), |rest, part| Some(rest.split_once(part)?.1));
    assert!(rest.is_some(), "{wanted:?} is not in {text:?}");
}

#[test]
fn legal_squares_show_the_last_move_stays_marked_and_green_comes_and_goes() {
    let mut tab = open("");
    assert_eq!([tab.press("b1").marked("selected"), tab.marked("target")], ["b1", "a3 c3 d2"]);
    assert_eq!([tab.press("c3").marked("target"), tab.marked("last")], ["", "b1 c3"]);
    assert_eq!(tab.values("data-home-count"), ["4", "3"]);
    assert_eq!(tab.press("a8a7 c3b1").marked("home"), "a1 b1 c8 f1 g8 h1 h8");
}

#[test]
fn a_finished_side_waits_while_the_other_plays_on() {
    let mut tab = open(ROOKS);
    assert_has(white_panel(tab.press("a3a1 a6b6")), "✅ Gata!");
    assert_eq!(message(tab.press("a1")), "Albul e deja acasă și nu mai mută.");
    assert_eq!(tab.values("data-turn"), ["black"]);
}

#[test]
fn each_refusal_and_each_classic_slip_has_its_own_sentence() {
    let mut tab = open("fen=r7/3q4/8/8/8/3B4/N1K5/R7");
    let refusals = [
        ("a8", "rândul"),
        ("a1b2", "Turnul merge drept"),
        ("a1a3", "în cale"),
        ("a1a5", "jumătate"),
        ("d3c1", "celuilalt nebun…f1"),
    ];
    for (presses, sentence) in refusals {
        assert_has(message(tab.press(presses)), sentence);
        assert_eq!(tab.marked("selected"), "");
    }
    assert_eq!(message(tab.press("a1").act(Action::Board(Input::Drop(square("a2"))))), "Pătratul este ocupat.");
    assert_eq!(tab.values("data-moves"), ["0", "0"]);
    assert_has(bubble(tab.press("c2d1")), "Regele stă pe e1");
    assert_has(bubble(tab.press("d7e8")), "Dama neagră stă pe culoarea ei, pe d8");
}

#[test]
fn each_panel_holds_par_and_a_lone_childs_shows_it() {
    let mut tab = open("mode=computer");
    for (place, par) in (1..).zip(["8", "12", "15", "15"]) {
        assert_eq!(tab.act(Action::OpenPlace(place)).values("data-par"), [par, par]);
    }
    assert_has(white_panel(&tab), "minimum 15");
    let are_hidden: Vec<bool> = tab.tags_with("class=par").iter().map(|tag| tag.contains("hidden")).collect();
    assert_eq!(are_hidden, [true, false], "the computer's panel comes first");
}

#[test]
fn hints_show_the_piece_and_then_its_square_and_lead_home_from_a_detour() {
    let mut tab = open("mode=solo&side=black&variant=2");
    let detour: Position = tab.press("b8c6").fen().parse().unwrap();
    let mut said = String::new();
    for _ in 0..coach::pars(detour).black {
        let first = tab.act(Hint).marked("hint");
        assert_eq!((first.len(), &first), (2, &tab.marked("hint=from")));
        said += &bubble(tab.act(Hint));
        let played = tab.marked("hint=from") + &tab.marked("hint=to");
        tab.press(&played);
    }
    assert_eq!([tab.values("data-result"), tab.values("data-stars")], [["solved"], ["1"]]);
    assert_has(said, "Așa faci loc altei piese");
}

#[test]
fn a_duels_result_says_who_had_help() {
    let mut tab = open(ROOKS);
    tab.act(Choice::Hints(true)).press("a3b3").act(Undo).press("a3a1").act(Hint).finish();
    assert_eq!(tab.tags_with("class=bubble result").len(), 1);
    assert_has(bubble(&tab), "Albul a avut ajutor: 1 mutare luată înapoi. Negrul a avut ajutor: 1 indiciu.");
    assert_eq!(tab.values("data-stars"), [""; 0]);
}

#[test]
fn a_link_can_remove_the_help() {
    for (hints, expected) in [(1, [true; 2]), (0, [false; 2])] {
        let buttons = open(&format!("mode=solo&hints={hints}")).values("data-action");
        assert_eq!(["hint", "undo"].map(|name| buttons.contains(&name.into())), expected);
    }
}

#[test]
fn stars_fall_with_the_moves_over_par() {
    let mut tab = open("mode=solo");
    for (detour, won) in [("", "3"), ("a1a2 a2a3 a3a1", "2"), ("a1a2 a2a1 a1a2 a2a1", "1")] {
        assert_eq!(tab.act(Action::Restart).press(detour).finish().values("data-stars"), [won]);
    }
}

#[test]
fn a_link_opens_a_lesson_with_its_sentence_par_and_hints() {
    let mut tab = open("mode=lesson&lesson=12&lang=en");
    assert_has(bubble(&tab), "The king and the queen have mixed up their homes");
    assert_eq!(tab.values("data-par"), ["3"]);
    assert_has(bubble(tab.act(Hint)), "That makes room");
}

#[test]
fn typed_moves_are_read_and_bad_ones_are_named_over_the_start_position() {
    assert_eq!(open("moves=B1-C3 g8-f6").marked("last"), "f6 g8");
    let too_many = "b1c3,g8f6,c3b1,f6g8,".repeat(251);
    for (moves, cause) in [("b1c3,a8a4", "Mutarea 2…a8a4…jumătate"), (&too_many, "peste 1000")] {
        let tab = open(&format!("moves={moves}"));
        assert_has(tab.words_in("data-error", "</p>"), cause);
        assert_eq!(tab.values("data-moves"), ["0", "0"]);
    }
}
