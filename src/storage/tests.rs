use super::Shelf;
use crate::app::tests::*;
use crate::app::{Settings, Theme};
use crate::i18n::Language;
use crate::players::Results;
use proptest::prelude::*;

const KEY: &str = "pozitia-initiala";
/// What version 1 stored. Every later release must open it whole.
const VERSION_1: &str = include_str!("../../tests/data/saved-v1.json");

fn device_with(text: &str) -> Device {
    let mut device = Device::default();
    device.set(KEY, text);
    device
}

#[test]
fn version_1_opens_whole() {
    let device = device_with(VERSION_1);
    let mut tab = device.open("");
    let settings = Settings {
        language: Language::from_code("en").unwrap(),
        theme: Theme::Dark,
        sound: false,
        ghosts: true,
        face_to_face: true,
        public_address: "https://school.example/chess/".into(),
    };
    assert_eq!((&tab.state.settings, tab.state.storage_set_aside), (&settings, false));
    assert_eq!([variant(1), lesson(2), Task::memory(None)].map(|task| tab.state.results.stars(task)), [3, 2, 1]);
    assert_eq!(tab.state.sitting.series.of(Variant::FIRST).map(|game| (game.white, game.black)), Some((8, 10)));
    assert_eq!(tab.replay_link(), "variant=2&time=60&hints=1&moves=h1g3,b8c6&help=1,0,0,2");
    assert_eq!(["white_ms", "black_ms"].map(|name| tab.state.attempt().play.save()[name].clone()), [1500, 3000]);
    tab = device.open("variant=3");
    assert!(matches!(tab.act(Action::BringBack).state.attempt().assignment.task, Task::Random(_)));
    assert_eq!(tab.moves(), "a3a2");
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
    device.open("").act(Action::NewPlayer);
    let tab = device.open("");
    assert_eq!((&*tab.state.results, tab.moves().as_str(), tab.state.texts().code), (&Results::default(), "", "en"));
    assert!(tab.state.sitting.replaced.is_none());
}

#[test]
fn data_that_cannot_be_read_is_set_aside_and_never_overwritten() {
    let damaged = [("\"version\": 1", "\"version\": 2"), ("h1g3", "h1h2"), ("\"stars\": 3", "\"stars\": 9"), ("}", "")];
    for text in damaged.map(|(good, bad)| VERSION_1.replacen(good, bad, 1)) {
        let device = device_with(&text);
        assert!(device.open("").press("b1c3").state.storage_set_aside);
        let mut tab = device.open("");
        assert_eq!((tab.moves().as_str(), tab.state.storage_set_aside), ("b1c3", false));
        tab.act(Action::NewPlayer);
        assert_eq!(device.get(KEY), Some(text));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_stored_text_is_opened_or_left_as_it_is(at in 0..VERSION_1.len(), cut in 0..8usize, junk in r#"[0-9]{0,22}|[\[\]{}",:a-h1-8]{0,4}|.*"#) {
        let text = format!("{}{junk}{}", &VERSION_1[..at], &VERSION_1[VERSION_1.len().min(at + cut)..]);
        let device = device_with(&text);
        let mut tab = device.open("");
        let is_set_aside = tab.state.storage_set_aside;
        tab.act(pause(false)).wait(1).act(variant(1)).press("b1c3");
        prop_assert_eq!(device.get(KEY) == Some(text), is_set_aside);
    }
}
