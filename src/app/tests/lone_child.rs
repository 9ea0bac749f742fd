//! A child who is alone finds a way in, and is shown no more than the task needs.

use super::*;

const WAYS: [&str; 2] = ["learn", "play-computer"];

fn ways(tab: &Tab) -> Vec<String> {
    tab.values("data-action").into_iter().filter(|name| WAYS.contains(&name.as_str())).collect()
}

fn beckons(tab: &Tab) -> bool {
    tab.markup().contains("beckons")
}

#[test]
fn the_ways_are_offered_only_where_they_lead_somewhere() {
    assert_eq!(ways(&open("")), WAYS);
    for query in ["mode=solo", "mode=computer", "fen=8/8/8/8/8/R7/8/8"] {
        assert_eq!(ways(&open(query)), ["learn"], "{query}");
    }
    assert_eq!(ways(open("").finish()), ["learn"]);
    assert_eq!(ways(&open("tasks=variant-1,variant-2")), ["play-computer"]);
    for query in ["embed=1", "lesson=1", "mode=editor", "moves=b1c3"] {
        assert_eq!(ways(&open(query)), [""; 0], "{query}");
    }
}

#[test]
fn the_computer_beckons_a_child_who_keeps_pressing_out_of_turn() {
    let mut tab = open("");
    assert!(!beckons(tab.press("b1c3 c3")));
    assert!(beckons(tab.press("d1")));
    assert!(tab.words().contains("Cheamă calculatorul"));
    assert!(!beckons(tab.press("g8h6")), "a second child has come");
    assert!(beckons(open("embed=1").press("b1c3 c3 c3")));
    let for_two_only = open("embed=1&hide=computer").press("b1c3 c3 c3 c3").words();
    assert!(!for_two_only.contains("calculatorul"), "{for_two_only}");
}

#[test]
fn the_computer_takes_the_other_side_of_the_game_in_hand() {
    let mut tab = open("time=60");
    tab.press("b1c3").posted();
    tab.act(Action::CallComputer(Side::White));
    assert_eq!((tab.mode(), tab.moves()), ("computer".into(), "b1c3".into()));
    assert_eq!(tab.said(), "Calculatorul are piesele negre, tu pe cele albe.");
    tab.settle();
    assert_eq!((tab.posted_types(), tab.values("data-moves")), ("move".into(), vec!["1".into(), "1".into()]));
    let moves = tab.moves();
    assert_eq!((tab.reload().mode(), tab.moves()), ("computer".into(), moves));
    assert!(tab.act(pause(false)).finish().stars().is_some());
}

#[test]
fn a_child_who_has_been_pressing_black_keeps_black() {
    let mut tab = open("");
    tab.act(Action::Flip).press("g8 g8").act(Action::CallComputer(Side::Black)).settle();
    assert_eq!((tab.state.near_side(), tab.values("data-turn")), (Side::Black, vec!["black".into()]));
}

#[test]
fn the_computer_cannot_join_a_game_that_has_ended() {
    let mut tab = open("");
    assert_eq!(tab.finish().act(Action::CallComputer(Side::White)).mode(), "duel");
    assert_eq!(tab.stars(), None);
}

#[test]
fn a_piece_in_hand_lights_its_home_even_under_another_piece() {
    let mut tab = open("");
    assert_eq!(tab.press("c1").marked("lit"), "", "the homes are not shown");
    tab.act(Action::Set(Setting::Ghosts(true)));
    assert_eq!(tab.marked("lit"), "e1");
    assert_eq!(tab.press("g1").marked("lit"), "c1", "a bishop has one home");
    assert_eq!(tab.press("a1").marked("lit"), "", "this rook is home");
    assert_eq!(open("lesson=1").press("a4").marked("lit"), "a1 h1");
}

#[test]
fn the_guide_answers_what_happens() {
    let mood = |tab: &Tab| tab.values("href").iter().find_map(|href| Some(href.strip_prefix("#guide-")?.to_owned()));
    let mut tab = open("lesson=2");
    assert_eq!(mood(&tab).unwrap(), "greets");
    for (presses, expected) in [("c3", "greets"), ("d4", "consoles"), ("c3a3", "thinks"), ("a3a1", "cheers")] {
        assert_eq!(mood(tab.press(presses)).unwrap(), expected, "{presses}");
    }
    assert_eq!(mood(tab.hint()).unwrap(), "points");
}

#[test]
fn a_side_that_plays_alone_gets_its_half() {
    let links = ["lesson=1", "lesson=11", "mode=solo", "mode=memory&side=black", "mode=memory", ""];
    assert_eq!(links.map(|link| open(link).values("data-square").len()), [32, 32, 32, 32, 64, 64]);
}

#[test]
fn what_a_lesson_puts_away_is_in_its_menu() {
    for (query, dialog) in [("lesson=1", Dialog::Menu), ("lesson=1&embed=1", Dialog::More)] {
        let counts = |tab: &Tab| {
            let names = tab.values("data-action");
            ["flip", "rules", "restart", "hint", "undo"].map(|wanted| names.iter().filter(|it| *it == wanted).count())
        };
        let mut tab = open(query);
        assert_eq!([counts(&tab), counts(tab.act(Action::Show(dialog)))], [[0, 0, 1, 1, 1], [1; 5]], "{query}");
    }
}

#[test]
fn a_rung_has_one_way_to_the_ladder_and_nothing_of_the_course_before_it() {
    for query in ["embed=1&mode=solo&variant=4", "embed=1&mode=solo&tasks=lesson-1"] {
        let mut tab = open(query);
        let buttons =
            tab.finish().act(Action::Next).act(step("rung-1")).act(Action::Show(Dialog::More)).values("data-action");
        let count = |name: &str| buttons.iter().filter(|button| *button == name).count();
        assert_eq!(["ladder", "to-race", "results", "task-1"].map(count), [1, 1, 0, 0], "{query}");
    }
    assert!(open("tasks=rung-1").values("data-action").contains(&"task-1".into()));
}

#[test]
fn a_homework_that_is_ready_to_send_offers_no_challenge() {
    let mut tab = open("tasks=variant-1,variant-2&mode=solo");
    assert!(tab.finish().values("data-action").contains(&"challenge".into()));
    assert!(!tab.act(Action::Next).finish().values("data-action").contains(&"challenge".into()));
}
