use super::*;
use proptest::prelude::*;

fn seconds_left(tab: &Tab) -> [Millis; 2] {
    Side::BOTH.map(|side| tab.state.round.clock.left(side).unwrap() / 1000)
}

#[test]
fn a_press_picks_up_swaps_and_lets_go() {
    let mut tab = open("");
    let held = ["b1", "d1", "d1", "e4"].map(|name| tab.press(name).state.round.held);
    assert_eq!(held, [Some(square("b1")), Some(square("d1")), None, None]);
    assert_eq!((tab.moves(), tab.remark()), (String::new(), String::new()));
}

#[test]
fn a_refused_move_lets_go_counts_nothing_and_says_why() {
    let mut tab = open("");
    assert_eq!(tab.press("a1b2").remark(), "Turnul merge drept, pe linie sau pe coloană.");
    assert_eq!((tab.state.round.held, tab.moves()), (None, String::new()));
    assert_eq!(tab.press("b8").remark(), "Nu e rândul tău. Acum mută albul.");
    assert_eq!(tab.press("a1").act(Action::Board(Input::Drop(square("b1")))).remark(), "Pătratul este ocupat.");
    assert_eq!(tab.press("b1c3").remark(), "");
}

#[test]
fn the_royal_slip_is_played_and_explained_and_outlasts_the_computers_reply() {
    let mut tab = open("mode=computer&fen=8/8/2k5/8/8/8/3K4/8");
    tab.press("d2d1").settle();
    assert_eq!(tab.shown().moves.black, 1);
    assert_eq!(tab.remark(), "Aici e casa damei, pe culoarea ei. Regele stă pe e1.");
}

#[test]
fn the_clock_starts_with_the_first_move_and_runs_for_the_mover_only() {
    let mut tab = open(&format!("{ROOKS}&time=60"));
    assert_eq!(seconds_left(tab.wait(5)), [60, 60]);
    assert_eq!(seconds_left(tab.press("a3a2").wait(3).press("a6b6").wait(2)), [58, 57]);
    assert_eq!(seconds_left(tab.press("a2a1").wait(1).press("b6c6").wait(4)), [58, 52], "White is finished");
}

#[test]
fn no_time_passes_while_paused_hidden_or_behind_a_dialog() {
    let mut tab = open("time=60");
    tab.press("b1c3");
    for (away, back) in [
        (Action::Play(PlayAction::Pause), Action::Play(PlayAction::Resume)),
        (Action::Hidden(true), Action::Hidden(false)),
        (Action::Show(Some(Dialog::Rules)), Action::Show(None)),
    ] {
        tab.act(away).wait(5).act(back).wait(1);
    }
    assert_eq!(seconds_left(&tab), [60, 57]);
}

#[test]
fn no_move_is_taken_during_a_pause() {
    let mut tab = open("mode=computer&time=60");
    tab.press("b1c3").ask(PlayAction::Pause).settle().ask(PlayAction::ComputerMove).press("c3b1");
    assert_eq!((tab.moves().as_str(), tab.remark().as_str()), ("b1c3", "Jocul este în pauză."));
}

#[test]
fn a_move_made_too_late_loses_on_time() {
    let mut tab = open(&format!("{ROOKS}&time=2"));
    tab.press("a3a2 a6");
    tab.now += 2000;
    let shown = tab.press("a8").shown();
    assert_eq!((shown.result, shown.reason, shown.moves.black), ("white", Some("time"), 0));
}

#[test]
fn choosing_a_time_starts_afresh_and_switching_hints_does_not() {
    let mut tab = open("variant=2");
    assert_eq!(tab.press("h1g3").act(Action::Choose(Choice::Hints(true))).moves(), "h1g3");
    assert_eq!(tab.act(Action::Choose(Choice::Seconds(180))).moves(), "");
    assert_eq!((seconds_left(&tab), tab.shown().variant), ([180, 180], "2".into()));
}

#[test]
fn a_replaced_game_can_be_brought_back_until_the_next_move() {
    let mut tab = open("time=60");
    tab.press("b1c3").wait(3).act(Action::Restart).act(Action::Restart).act(variant(3)).act(Action::BringBack);
    assert_eq!((tab.moves().as_str(), seconds_left(&tab), tab.state.round.paused), ("b1c3", [60, 57], true));
    assert_eq!(tab.act(Action::Restart).press("b1a3").act(Action::BringBack).moves(), "b1a3");
}

#[test]
fn the_computers_opening_move_does_not_end_the_offer() {
    let (device, link) = (Device::default(), "mode=computer&side=black");
    let mut tab = device.open(link);
    assert!(tab.settle().act(variant(2)).settle().act(variant(1)).state.replaced.is_none());
    let played = tab.settle().press("g8f6").moves();
    tab.act(Action::Restart).settle().act(Action::Restart).settle();
    assert_eq!(device.open(link).act(Action::BringBack).moves(), played);
}

#[test]
fn being_told_to_wait_ends_with_the_computers_move() {
    let mut tab = open("mode=computer");
    assert_eq!(tab.press("b1c3 c3").remark(), "Așteaptă puțin, acum mută calculatorul.");
    assert_eq!(tab.settle().remark(), "");
}

#[test]
fn choosing_the_mode_in_play_changes_nothing_and_any_mode_leaves_a_lesson() {
    let solo = Action::Choose(Choice::Mode(Mode::Solo));
    assert_eq!(open("fen=8/8/8/8/8/R7/8/8").press("a3b3").act(solo.clone()).moves(), "a3b3");
    assert_eq!(open("lesson=2").act(solo).state.round.plan.query(), "variant=1&mode=solo&side=white");
}

#[test]
fn next_leads_through_the_variants_to_the_closing_screen() {
    let mut tab = open("");
    let reached = [(); 4].map(|()| tab.finish().act(Action::Next).shown().variant);
    assert_eq!((reached, tab.state.dialog), (["2", "3", "4", "4"].map(String::from), Some(Dialog::Closing)));
    let counts: Vec<_> = Variant::all().map(|variant| tab.state.series.of(variant).unwrap().white).collect();
    assert_eq!(counts, [8, 12, 15, 15]);
    assert_eq!(tab.act(variant(1)).state.series, Series::default());
}

#[test]
fn next_gives_a_linked_position_again_and_another_random_one() {
    let mut tab = open(ROOKS);
    assert_eq!(tab.finish().act(Action::Next).shown().fen, "8/8/r7/8/8/R7/8/8");
    let first = tab.act(Action::Random).shown().start;
    assert_eq!(tab.act(Action::Restart).shown().start, first);
    assert_ne!(tab.finish().act(Action::Next).shown().start, first);
}

#[test]
fn each_event_has_its_sound_unless_muted() {
    let sounds = |tab: &mut Tab| -> Vec<Sound> {
        let effects = tab.press("a3b2 a3a1 a6a7").finish().effects.drain(..);
        effects.filter_map(|effect| if let Effect::Play(sound) = effect { Some(sound) } else { None }).collect()
    };
    let heard = [Sound::Refusal, Sound::Homecoming, Sound::Move, Sound::Homecoming, Sound::Finish];
    assert_eq!(sounds(&mut open(ROOKS)), heard);
    assert_eq!(sounds(open(ROOKS).act(Action::Set(Setting::Sound(false)))), []);
}

fn any_action() -> impl Strategy<Value = Action> {
    let on_the_board = (0..8u8, 0..8u8).prop_map(|(file, rank)| crate::core::Square::new(file, rank));
    let review = [ReviewAction::Played, ReviewAction::Shortest, ReviewAction::GoTo(3), ReviewAction::Close];
    let play = [PlayAction::Hint, PlayAction::Undo, PlayAction::Pause, PlayAction::Resume, PlayAction::ComputerMove];
    let mut buttons = vec![Action::Restart, Action::BringBack, Action::Next, Action::Random, Action::NewPlayer];
    buttons.extend([Action::OpenEditor, Action::BackToGame, Action::Memory(MemoryAction::Begin(None)), variant(4)]);
    buttons.extend(Mode::ALL.map(Choice::Mode).map(Action::Choose));
    buttons.extend([Choice::Side(Side::Black), Choice::Seconds(5)].map(Action::Choose));
    buttons.extend(review.map(Action::Review).into_iter().chain(play.map(Action::Play)));
    prop_oneof![on_the_board.prop_map(|on| Action::Board(Input::Press(on))), prop::sample::select(buttons)]
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_is_pressed_the_game_stays_legal_and_can_be_reloaded(
        steps in prop::collection::vec((any_action(), any::<u64>()), 60),
        query in prop::sample::select(vec!["", ROOKS, "mode=computer&side=black", "lesson=11"]),
    ) {
        let device = Device::default();
        let mut tab = device.open(query);
        for (action, seed) in steps {
            tab.act(action).wait(seed % 2);
            if let Some(played) = crate::core::tests::random_move(&tab.state.round.game, &mut fastrand::Rng::with_seed(seed)) {
                tab.press(&played.to_string());
            }
            let game = &tab.state.round.game;
            prop_assert_eq!(crate::core::Game::replay(game.start(), game.moves()).unwrap().position(), game.position());
        }
        let reloaded = device.open(query);
        prop_assert!(!reloaded.state.storage_set_aside);
        if tab.state.round.game.is_in_progress() {
            prop_assert_eq!(reloaded.state.round.query(), tab.state.round.query());
        }
    }
}
