//! Demonstrations, fresh takes, the chapters' tests, the steps that were cut, and the goodbye.

use super::super::{star_total, steps};
use super::Step;
use crate::app::tests::*;
use crate::core::movement;
use crate::exercises::Spec;
use crate::exercises::quiz::{Question, Spot};
use crate::formats::storage::Change;
use crate::model::{Chapter, Score};
use strum::IntoEnumIterator;

fn offers(tab: &Tab, button: &str) -> bool {
    tab.values("data-action").contains(&button.into())
}

#[test]
fn a_new_idea_is_shown_until_the_first_press_which_still_counts() {
    let mut tab = open("step=rook-3");
    assert!(tab.markup().contains("demonstration"));
    assert!(!tab.press("b2").markup().contains("demonstration"));
    assert_eq!(open("step=rook-1").press("f2").stars(), Some(3));
    assert!(!open("step=rook-2").markup().contains("demonstration"));
}

#[test]
fn every_piece_is_shown_moving_and_only_by_its_own_moves() {
    for step in Step::known() {
        for route in step.demonstration() {
            let reach = |from| {
                movement::free_reach(route.piece.kind, from) | movement::attacks(route.piece, from, Default::default())
            };
            let is_legal = |pair: &[_]| reach(pair[0]).contains(pair[1]);
            assert!(route.squares.windows(2).all(is_legal), "{step}");
        }
    }
    assert!(Chapter::iter().take(5).all(|chapter| chapter.first_step().demonstration().len() > 1));
}

#[test]
fn the_nudge_shows_moves_but_not_the_right_one() {
    for id in ["rook-3", "bishop-4", "queen-4", "knight-7"] {
        let mut tab = open(&format!("step={id}"));
        let (routes, hinted) = (tab.act(Action::Idle).state.routes(), tab.hint().pointed());
        assert!(routes.iter().all(|route| route.squares[1].to_string() != hinted), "{id}");
        assert!(!routes.is_empty(), "{id}");
    }
}

#[test]
fn after_help_a_fresh_step_like_it_wins_the_missing_stars_and_survives_a_reload() {
    let mut tab = open("step=rook-5");
    let written = tab.fen();
    assert!(!offers(&tab, "again"));
    assert_eq!(tab.hint().finish().stars(), Some(2));
    assert!(offers(&tab, "again") && offers(&tab, "next"));
    assert_ne!(tab.act(Action::Again).fen(), written);
    let half_done = tab.press("g4").fen();
    assert_eq!((tab.reload().fen(), tab.shown().step), (half_done, Some("rook-5")));
    assert_eq!((tab.finish().state.results.stars(step("rook-5")), offers(&tab, "again")), (3, false));
    assert_eq!(tab.act(Action::Next).task(), "rook-6");
    assert!(!offers(open("tasks=rook-5").hint().finish(), "again"), "a homework stays as it was set");
}

#[test]
fn every_fresh_take_has_the_par_of_its_step_and_differs_from_it_unless_it_is_the_start_position() {
    let par = |id: String| open(&format!("step={id}")).finish().state.attempt().play.score().unwrap().par;
    for step in Step::known() {
        for take in [step.again(), step.again().again()] {
            assert_eq!(par(take.to_string()), par(step.to_string()), "{take}");
        }
        let is_same = format!("{:?}", step.again().spec()) == format!("{:?}", step.spec());
        assert_eq!(is_same, matches!(step.spec(), Spec::Setup(_)), "{step}");
    }
}

#[test]
fn a_child_who_knows_the_moves_reaches_the_rows_chapter_in_fifteen_questions_with_five_medals() {
    let mut tab = open("step=rook-1");
    assert!(offers(&tab, "test"));
    let mut questions = 0;
    tab.act(Task::Step(tab.state.offered_test().unwrap()));
    while let Spec::Quiz(asked) = tab.state.attempt().assignment.task.spec()
        && tab.task() != "row-test"
    {
        questions += asked.len();
        assert!(tab.finish().state.new_medal.is_some());
        tab.act(Action::Next);
    }
    assert_eq!((tab.task().as_str(), questions), ("row-test", 15));
    assert_eq!(tab.act(Action::Show(Dialog::Map)).pointed(), "row-1");
    assert_eq!(tab.markup().matches("built").count(), 5);
}

#[test]
fn a_test_with_a_mistake_or_a_hint_wins_no_medal_and_leads_into_its_chapter() {
    let (mut mistaken, mut helped) = (open("step=king-test"), open("step=king-test"));
    for tab in [mistaken.press("c2").finish(), helped.hint().finish()] {
        assert!(!Chapter::King.is_won(&tab.state.results));
        assert_eq!(tab.act(Action::Next).task(), "king-1");
        assert!(tab.state.offered_test().unwrap().is_fresh_take());
    }
}

#[test]
fn each_chapter_has_its_own_test_and_each_question_of_treasures_one_answer() {
    for chapter in Chapter::iter() {
        let prefix = |step: Step| step.id().split('-').next();
        assert_eq!(prefix(chapter.test()), prefix(chapter.first_step()));
        let Spec::Quiz(questions) = chapter.test().spec() else { continue };
        for question in questions {
            if let Question::Spot(Spot::Takes { kind, from, among }) = question {
                assert_eq!((movement::free_reach(kind, from) & among).size(), 1, "{question:?}");
            }
        }
    }
}

#[test]
fn a_medal_from_an_earlier_release_stays_whatever_is_played_later() {
    let device = Device::default();
    for step in Chapter::Queen.steps_with_cut() {
        device.store().apply(Change::Result(step.id().into(), Score::solved(1, true)));
    }
    let mut tab = device.open("step=queen-2");
    assert!(Chapter::Queen.is_won(&tab.state.results));
    assert_eq!(tab.hint().finish().state.new_medal, None);
    assert!(Chapter::Queen.is_won(&tab.reload().state.results));
}

#[test]
fn a_step_that_was_cut_opens_counts_its_stars_and_leads_back_to_the_path() {
    for id in steps::CUT {
        let mut tab = open(&format!("step={id}"));
        assert_eq!(star_total(&tab.finish().state.results), 3, "{id}");
        let next = tab.act(Action::Next).task();
        assert!(Step::all().any(|step| step.id() == next) && Step::all().all(|step| step.id() != *id), "{id}");
    }
}

#[test]
fn the_row_comes_before_the_names_of_squares() {
    let place = |id| Step::all().position(|step| step.id() == id).unwrap();
    assert!(place("row-9") < place("board-1"));
}

#[test]
fn after_ten_minutes_the_guide_says_goodbye_at_a_steps_end_and_the_child_may_go_on() {
    let mut tab = open("step=rook-1&lang=en");
    let mut goodbyes = Vec::new();
    for _ in 0..6 {
        tab.wait(165);
        assert!(!tab.words().contains("Goodbye"));
        goodbyes.push(tab.finish().words().contains("Goodbye").then_some(tab.state.play_time.farewell).flatten());
        tab.act(Action::Next);
    }
    assert_eq!(goodbyes, [None, None, None, Some(12), None, None]);
    let device = Device::default();
    let mut after_a_break = device.open("step=rook-1&lang=en");
    after_a_break.wait(590);
    device.sleep(1);
    assert!(!after_a_break.wait(20).finish().words().contains("Goodbye"));
}

#[test]
fn a_narrow_screen_shows_the_files_that_a_step_needs_and_follows_the_piece() {
    let files = |tab: &Tab| tab.state.attempt().play.status().files;
    assert_eq!(
        ["rook-1", "king-1", "rook-2", "rook-7"].map(|id| files(&open(&format!("step={id}")))),
        [1..6, 2..7, 0..8, 0..8]
    );
    assert_eq!(files(open("step=rook-1").press("a2")), 0..6);
}

#[test]
fn what_certifies_a_child_shows_no_answer() {
    let shows_rule = |id| open(&format!("step={id}")).markup().contains("#sun");
    assert_eq!(["board-4", "board-test", "real-test"].map(shows_rule), [true, false, false]);
    assert_eq!(
        ["real-5", "real-9", "room-test"].map(|id| open(&format!("step={id}")).pointed().is_empty()),
        [false, true, true]
    );
}
