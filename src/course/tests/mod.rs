mod kept_by_host;
mod listed;
mod players;

use crate::app::tests::*;
use crate::core::{coach, random};
use crate::exercises::own_tasks;

#[test]
fn the_variants_are_fair_and_have_their_pars() {
    let facts = |variant: Variant| {
        let start = variant.position();
        assert!(!random::looks_like_check(&start));
        [Side::White, Side::Black].map(|side| (start.armies[side].home_count(), coach::pars(start)[side]))
    };
    assert_eq!(Variant::all().map(facts).collect::<Vec<_>>(), [[(4, 8); 2], [(2, 12); 2], [(0, 15); 2], [(0, 15); 2]]);
}

#[test]
fn every_lesson_is_for_one_side_earns_stars_and_leads_to_the_next() {
    let (mut tab, mut armies) = (open("mode=lesson"), Vec::new());
    for (number, lesson) in (1..=18).map(|number| (number, lesson(number))) {
        armies.push(tab.values("data-piece").len());
        assert_eq!((tab.task(), tab.mode()), (format!("lesson-{number}"), "lesson".into()));
        assert!(lesson.position().unwrap().lone_side().is_some());
        assert_eq!(tab.finish().state.results.stars(lesson), 3);
        assert_eq!(tab.values("data-stars"), ["3"]);
        tab.act(Action::Next);
    }
    assert_eq!((armies[0], armies[17], tab.mode().as_str()), (1, 8, "memory"));
    let earned = tab.act(Action::Show(Dialog::Map)).values("data-earned");
    assert_eq!(earned.iter().filter(|stars| *stars == "3").count(), 14, "the others are not on the map");
    tab.act(Action::CloseDialog);
    assert_eq!(tab.finish().act(Action::Next).task(), "variant-1");
}

#[test]
fn every_exercises_own_task_opens_by_name_and_ends_by_the_one_road() {
    for name in own_tasks().map(|own| own.name) {
        let mut tab = open(&format!("mode={name}&side=white"));
        assert_eq!((tab.mode().as_str(), tab.finish().stars()), (name, Some(3)));
        assert!(tab.effects.contains(&Effect::Play(Sound::Finish)));
        assert_eq!(tab.posted_types().matches("finish").count(), 1);
        assert_eq!(tab.state.results.stars(Task::Own { name, side: Some(Side::White) }), 3);
        assert!(!open(&format!("mode={name}&hints=0")).values("data-action").contains(&"hint".into()));
    }
}

#[test]
fn a_task_for_one_side_says_which() {
    let names =
        [None, Some(Side::White), Some(Side::Black)].map(|side| Task::memory(side).name(open("").state.texts()));
    assert_eq!(names, ["Din memorie", "Din memorie · Alb", "Din memorie · Negru"]);
}

#[test]
fn a_game_waits_while_another_exercise_is_open() {
    let mut tab = open("time=60");
    tab.press("b1c3").act(Task::memory(None)).wait(5).finish().act(Action::Next);
    assert_eq!((tab.moves().as_str(), tab.wait(99).shown().result), ("b1c3", GameResult::None));
}

#[test]
fn the_computers_opening_move_does_not_end_the_offer() {
    let (device, link) = (Device::default(), "mode=computer&side=black");
    let mut tab = device.open(link);
    assert!(!tab.settle().act(variant(2)).settle().act(variant(1)).state.has_offer());
    let played = tab.settle().press("g8f6").moves();
    tab.act(Action::Restart).settle().act(Action::Restart).settle();
    assert_eq!(device.open(link).act(Action::BringBack).moves(), played);
}

#[test]
fn choosing_the_mode_in_play_changes_nothing_and_any_mode_leaves_a_lesson() {
    let solo = Action::Choose(Choice::Players(Players::Solo));
    assert_eq!(open("fen=8/8/8/8/8/R7/8/8").press("a3b3").act(solo.clone()).moves(), "a3b3");
    assert_eq!(open("lesson=2").act(solo).link(), "variant=1&mode=solo&side=white");
}

#[test]
fn next_leads_through_the_variants_to_the_next_game_from_which_one_tap_comes_back() {
    let mut tab = open("");
    let reached = [(); 4].map(|()| tab.finish().act(Action::Next).task());
    assert_eq!(reached, ["variant-2", "variant-3", "variant-4", "pawns"]);
    assert!(tab.values("data-action").contains(&"back-to-game".into()));
    let series = tab.act(Action::BackToGame).state.run().results;
    let counts: Vec<_> = tab.state.progress().run.results.iter().flatten().map(|it| it.moves.white).collect();
    assert_eq!((counts, tab.shown().result), (vec![8, 12, 15, 15], GameResult::Draw));
    assert_eq!(tab.act(Action::RestartCourse).ticks(), 0);
    assert_eq!(tab.act(Action::BringBack).state.run().results, series);
    assert_eq!(open("variant=4&next=/two").finish().act(Action::Next).task(), "variant-4");
}

#[test]
fn next_gives_a_linked_position_again_and_another_random_one() {
    let mut tab = open(ROOKS);
    assert_eq!(tab.finish().act(Action::Next).fen(), "8/8/r7/8/8/R7/8/8");
    let first = tab.act(roll()).shown().start;
    assert_eq!(tab.act(Action::Restart).shown().start, first);
    assert_ne!(tab.finish().act(Action::Next).shown().start, first);
}

#[test]
fn the_variants_keep_their_order_and_are_complete_only_after_all_four() {
    let mut tab = open("variant=4&next=/two");
    assert!(tab.finish().act(Action::Next).posted_types().ends_with("move finish next-game"));
    assert_eq!(tab.act(variant(2)).finish().act(Action::Next).shown().task, Some(3));
    assert!(!tab.finish().posted_types().contains("complete"));
    assert!(tab.act(variant(1)).finish().posted_types().ends_with("finish complete"));
    assert_eq!(tab.act(Action::Next).task(), "variant-2");
}
