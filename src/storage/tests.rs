use super::Shelf;
use crate::app::tests::*;
use crate::app::{Settings, Theme};
use crate::exercises::Slip;
use crate::i18n::Language;
use crate::players::{Best, Results};
use proptest::prelude::*;
use serde_json::Value;

const OLD_KEY: &str = "pozitia-initiala";
/// What each format version stored. Every later release must open both whole.
const VERSION_1: &str = include_str!("../../tests/data/saved-v1.json");
const VERSION_2: &str = include_str!("../../tests/data/saved-v2.json");

fn device_with(version_1: &str) -> Device {
    let mut device = Device::default();
    device.set(OLD_KEY, version_1);
    device
}

fn device_with_version_2() -> Device {
    let mut device = Device::default();
    for (key, part) in serde_json::from_str::<Value>(VERSION_2).unwrap().as_object().unwrap() {
        device.set(key, &part.to_string());
    }
    device
}

fn stars(tab: &Tab) -> [u8; 3] {
    [variant(1), lesson(2), Task::memory(None)].map(|task| tab.state.results.stars(task))
}

/// Both samples hold this.
fn assert_opens_whole(device: &Device) {
    let mut tab = device.open("");
    let settings = Settings {
        language: Language::from_code("en").unwrap(),
        theme: Theme::Dark,
        sound: false,
        ghosts: true,
        face_to_face: true,
        public_address: "https://school.example/chess/".into(),
    };
    assert_eq!((&tab.state.settings, tab.state.has_set_aside, stars(&tab)), (&settings, false, [3, 2, 1]));
    assert_eq!(tab.state.results.best(lesson(2)).unwrap().moves, 5);
    let first = tab.state.progress().results[0].clone().unwrap();
    assert_eq!((first.result, first.on_time, first.moves.white, first.moves.black), (GameResult::White, false, 8, 10));
    assert_eq!(tab.replay_link(), "variant=2&time=60&hints=1&moves=h1g3,b8c6&help=1,0,0,2&used=1,3");
    assert_eq!(["white_ms", "black_ms"].map(|name| tab.state.attempt().play.save()[name].clone()), [1500, 3000]);
    tab = device.open("variant=3");
    assert!(matches!(tab.act(Action::BringBack).state.attempt().assignment.task, Task::Random(_)));
    assert_eq!(tab.moves(), "a3a2");
}

#[test]
fn version_1_migrates_whole_and_its_text_stays() {
    let device = device_with(VERSION_1);
    assert_opens_whole(&device);
    device.open("").act(Action::Erase);
    assert_eq!((device.get(OLD_KEY).as_deref(), stars(&device.open(""))), (Some(VERSION_1), [0; 3]));
}

#[test]
fn version_1_opens_whole_from_a_later_key_and_on_a_full_device() {
    let mut device = device_with("{");
    device.set("pozitia-initiala.2", VERSION_1);
    assert!(device.open("").state.has_set_aside);
    assert_opens_whole(&device);
    let full = device_with(VERSION_1);
    full.is_full.set(true);
    assert_opens_whole(&full);
}

#[test]
fn what_is_won_while_a_site_has_rolled_back_is_taken_over_too() {
    let mut device = device_with(VERSION_1);
    device.open("lesson=1").act(Action::Erase).act(Action::Set(Setting::Sound(true))).finish();
    device.open("").press("b1c3");
    device.set(OLD_KEY, &VERSION_1.replace("lesson-2", "lesson-7"));
    let tab = device.open("");
    assert_eq!([lesson(1), lesson(7), variant(1)].map(|task| tab.state.results.stars(task)), [3, 2, 0]);
    assert_eq!((tab.moves().as_str(), tab.state.settings.sound), ("b1c3", true), "what is newer here stands");
}

#[test]
fn version_2_opens_whole() {
    let device = device_with_version_2();
    assert_opens_whole(&device);
    let slips = vec![Slip::KingAndQueenSwapped, Slip::Unknown];
    let best = Best { stars: 1, moves: 0, date: Some(TODAY), slips };
    assert_eq!(device.open("").state.results.best(Task::memory(None)), Some(&best));
    assert_eq!(device.open("mode=editor").fen(), "8/8/2n5/8/8/R7/8/8");
    let mut memory = device.open("mode=memory");
    assert_eq!(memory.act(crate::exercises::setup::memory::Action::Narrow(None)).fen(), "r7/8/8/8/8/8/8/RB6");
}

#[test]
fn one_part_of_version_1_that_cannot_be_read_costs_only_that_part() {
    for (good, bad, won, moves) in [
        ("variant=2&time", "lesson=19&time", [3, 2, 1], ""),
        ("h1g3", "h1h2", [3, 2, 1], ""),
        ("\"stars\": 3", "\"stars\": 9", [0, 2, 1], "h1g3,b8c6"),
        ("\"dark\"", "7", [3, 2, 1], "h1g3,b8c6"),
    ] {
        let device = device_with(&VERSION_1.replacen(good, bad, 1));
        let tab = device.open("");
        assert_eq!((tab.state.has_set_aside, stars(&tab), tab.moves().as_str()), (true, won, moves), "{bad}");
        assert_eq!(
            (tab.state.texts().code, device.open("variant=3").act(Action::BringBack).moves().as_str()),
            ("en", "a3a2")
        );
        assert!(!device.open("").state.has_set_aside, "it is said once");
    }
}

#[test]
fn one_part_of_version_2_that_cannot_be_read_is_set_aside_and_costs_no_other() {
    for key in device_with_version_2().keys().into_iter().filter(|key| !key.contains("player:2")) {
        let mut device = device_with_version_2();
        device.set(&key, "{\"half");
        let mut expected = device.contents();
        expected.remove(&key);
        expected.insert(format!("pozitia-initiala:2:aside:{key}"), "{\"half".into());
        let tab = device.open("");
        assert_eq!((tab.state.has_set_aside, device.contents()), (true, expected), "{key}");
        assert!(stars(&tab).iter().filter(|&&won| won == 0).count() <= usize::from(key.contains("result")));
    }
}

#[test]
fn a_result_keeps_the_best_stars_and_the_last_date_and_slips() {
    let device = Device::default();
    device.open("lesson=12").finish();
    let first_date = device.open("").state.results.best(lesson(12)).unwrap().date;
    device.open("lesson=12").press("d1d3 d1d2 e1e2 d2d1 d1d2 d2d1").finish();
    let Best { stars, moves, date, slips } = device.open("").state.results.best(lesson(12)).unwrap().clone();
    assert_eq!((stars, moves, slips), (3, 3, vec![Slip::KingMove, Slip::KingAndQueenSwapped]));
    assert!(date > first_date && first_date > Some(TODAY));
}

#[test]
fn a_write_that_fails_is_told_and_is_made_again_once_there_is_room() {
    let has_notice = |tab: &mut Tab| tab.values("data-notice").len() == 1;
    let device = Device::default();
    device.is_full.set(true);
    let mut tab = device.open("lesson=1");
    assert!(!has_notice(&mut tab) && has_notice(tab.finish()));
    assert!(!has_notice(tab.act(Action::DismissNotices).act(Action::Next).press("c3c1")) && has_notice(tab.finish()));
    device.is_full.set(false);
    assert!(!has_notice(tab.act(Action::Next)));
    assert_eq!(device.open("").state.results.stars(lesson(1)), 3);
}

#[test]
fn a_reload_brings_back_the_game_with_its_clock_paused() {
    let device = Device::default();
    device.open("time=60").press("b1c3").wait(4);
    let mut tab = device.open("time=60");
    assert_eq!(tab.press("g8f6").moves(), "b1c3");
    assert_eq!(tab.wait(9).state.attempt().play.save()["black_ms"], 4000);
}

#[test]
fn a_link_with_other_options_starts_its_own_game() {
    let device = Device::default();
    device.open("").press("b1c3");
    assert_eq!(device.open("variant=2").press("h1g3").moves(), "h1g3");
    let reopened =
        ["", "lang=en&utm=1", "VARIANT=2", "variant=2&time=60", "embed=1"].map(|query| device.open(query).moves());
    assert_eq!(reopened, ["b1c3", "b1c3", "h1g3", "", ""]);
}

#[test]
fn many_links_never_push_out_the_game_at_the_bare_address() {
    let device = Device::default();
    device.open("").press("b1c3");
    for seconds in 1..40 {
        device.open(&format!("time={seconds}")).press("b1a3");
    }
    assert_eq!(["", "time=1", "time=39"].map(|query| device.open(query).moves()), ["b1c3", "", "b1a3"]);
}

#[test]
fn two_tabs_keep_each_others_results_and_only_the_best_counts() {
    let device = Device::default();
    let (mut one, mut other) = (device.open("lesson=1"), device.open("lesson=3"));
    one.finish();
    other.act(Action::Set(Setting::Ghosts(true))).finish();
    one.act(Action::Restart).press("a4b4 b4c4").finish();
    let state = device.open("").state;
    assert_eq!([lesson(1), lesson(3)].map(|task| state.results.stars(task)), [3, 3]);
    assert!(state.settings.ghosts);
}

#[test]
fn a_new_player_starts_without_results_or_games_and_keeps_the_settings() {
    let device = device_with(VERSION_1);
    device.open("").act(Action::Erase);
    let tab = device.open("");
    assert_eq!((&*tab.state.results, tab.moves().as_str(), tab.state.texts().code), (&Results::default(), "", "en"));
    assert!(tab.state.sitting.replaced.is_none());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_old_text_is_left_as_it_is_and_the_game_goes_on(at in 0..VERSION_1.len(), cut in 0..8usize, junk in r#"[0-9]{0,22}|[\[\]{}",:a-h1-8]{0,4}|.*"#) {
        let text = format!("{}{junk}{}", &VERSION_1[..at], &VERSION_1[VERSION_1.len().min(at + cut)..]);
        let device = device_with(&text);
        device.open("").act(pause(false)).wait(1).act(Choice::Players(Players::Duel)).act(variant(1)).press("b1c3");
        prop_assert_eq!((device.get(OLD_KEY), device.open("").moves()), (Some(text), "b1c3".into()));
    }
}

#[test]
fn version_2_holds_a_childs_place_on_the_path() {
    let mut tab = device_with_version_2().open("mode=path");
    assert_eq!((tab.state.has_set_aside, tab.state.results.stars(step("rook-1"))), (false, 3));
    let boards = ["rook-3", "rook-8", "row-1"].map(|id| tab.act(step(id)).fen());
    assert_eq!(boards, ["8/8/8/8/R7/8/8/8", "7r/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/R7"]);
}

#[test]
fn version_2_holds_a_courses_progress() {
    let device = device_with_version_2();
    let mut tab = device.open("tasks=lesson-1,variant-1,memory&mode=solo&title=Tema+1");
    assert_eq!((tab.state.progress().missing(), tab.moves().as_str()), (vec![2, 3], "b1c3"));
    assert_eq!(tab.act(Action::OpenPlace(1)).link(), "mode=lesson&lesson=1&time=60");
}
