use super::*;
use crate::core::{coach, solver};

/// The move that the hint on show names, as far as it does.
fn hint(tab: &Tab) -> Option<String> {
    tab.race().hint.map(|hint| if hint.shows_square { hint.best.to_string() } else { hint.best.from.to_string() })
}

#[test]
fn a_duel_has_no_help_until_it_is_switched_on() {
    let mut tab = open("");
    tab.press("b1c3").act(race::Action::Hint).act(race::Action::Undo);
    assert_eq!((hint(&tab), tab.moves().as_str()), (None, "b1c3"));
    tab.act(Choice::Hints(true)).act(race::Action::Hint).act(race::Action::Undo);
    let help = tab.race().help;
    assert_eq!((tab.moves().as_str(), help.white.undos, help.black.hints, help.white.hints), ("", 1, 1, 0));
    assert_eq!(hint(open("mode=solo&hints=0").act(race::Action::Hint)), None);
}

#[test]
fn hints_come_in_two_steps_and_lead_home_by_a_shortest_way_from_anywhere() {
    let mut tab = open("mode=solo&variant=2");
    tab.press("h1g3 b1b4 g3e4");
    let left = solver::distance(tab.race().game.position().armies.white);
    for _ in 0..left {
        assert_eq!(hint(tab.act(race::Action::Hint)).unwrap().len(), 2);
        let hinted = hint(tab.act(race::Action::Hint)).unwrap();
        assert_eq!(hint(tab.press(&hinted)), None);
    }
    assert_eq!((tab.shown().result, tab.race().help.white.hints), (GameResult::Solved, left));
}

#[test]
fn a_hint_that_leads_away_from_home_says_that_it_makes_room() {
    let mut tab = open("fen=8/8/8/8/8/8/8/3KQ3");
    let said = [(); 3].map(|()| {
        let hinted = hint(tab.act(race::Action::Hint).act(race::Action::Hint)).unwrap();
        let said = tab.state.announcement.text.clone();
        tab.press(&hinted);
        said
    });
    assert_eq!(
        said.map(|said| said.starts_with("Mută ") && said.ends_with(" Așa faci loc altei piese.")),
        [true, false, false]
    );
}

#[test]
fn undo_takes_back_the_computers_reply_too_but_never_its_opening_move() {
    let mut tab = open("mode=computer&side=black");
    let opening = tab.settle().moves();
    assert_eq!(tab.act(race::Action::Undo).moves(), opening);
    assert_eq!(tab.press("g8f6").settle().shown().moves.white, 2);
    assert_eq!(tab.act(race::Action::Undo).moves(), opening);
}

#[test]
fn the_computer_takes_half_a_second_and_less_once_the_child_is_home() {
    let pause = |moves| open("mode=computer&fen=8/8/2n5/8/8/R7/8/8").press(moves).state.scheduled().unwrap().pause_ms;
    assert_eq!([pause("a3a2"), pause("a3a1")], [500, 220]);
    assert_eq!(open("mode=computer").press("b8").remark(), "Aceasta e piesa calculatorului.");
}

#[test]
fn each_level_of_the_computer_gets_home_in_its_own_number_of_moves() {
    for (level, counts, result) in [(1, 12..=13, "black"), (2, 10..=11, "black"), (3, 8..=8, "draw")] {
        let mut tab = open(&format!("mode=computer&side=black&level={level}"));
        assert!(counts.contains(&tab.finish().race().game.counts().white), "level {level}");
        assert_eq!((tab.fen().as_str(), tab.stars()), ("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR", Some(3)));
        assert_eq!(tab.values("data-result"), [result]);
    }
}

#[test]
fn stars_go_to_a_lone_child_and_help_costs_the_third() {
    assert_eq!(open("mode=solo&side=black").finish().stars(), Some(3));
    assert_eq!(open("mode=computer&level=3").finish().stars(), Some(3));
    assert_eq!(open("mode=solo").act(race::Action::Hint).finish().stars(), Some(2));
    assert_eq!(open("mode=solo").press("a1a2").act(race::Action::Undo).finish().stars(), Some(2));
    assert_eq!(open("mode=solo").press("a1a2 a2a1 a1a2 a2a1").finish().stars(), Some(1));
    assert_eq!(open("mode=solo&time=1").press("a1a2").wait(1).stars(), None);
    assert_eq!(open("").finish().stars(), None);
}

#[test]
fn the_review_steps_through_the_game_and_plays_a_solution() {
    let mut tab = open(ROOKS);
    tab.press("a3a2 a6a8 a2a1").act(race::Action::Review(race::ReviewAction::Played));
    assert_eq!(tab.press("a3a1").fen(), "8/8/r7/8/8/R7/8/8");
    assert_eq!(tab.act(race::Action::Review(race::ReviewAction::GoTo(2))).fen(), "r7/8/8/8/8/8/R7/8");
    tab.act(race::Action::Review(race::ReviewAction::Shortest)).settle();
    assert_eq!(tab.race().review.as_ref().map(|review| review.cursor), Some(2));
    assert_eq!(tab.act(race::Action::Review(race::ReviewAction::Close)).moves(), "a3a2,a6a8,a2a1");
}

#[test]
fn the_lesson_on_making_room_needs_a_move_away_from_home() {
    let judged = coach::judge(&open("lesson=15").finish().race().game);
    assert!(judged.iter().any(|judged| coach::makes_room(judged.before, judged.played)));
}
