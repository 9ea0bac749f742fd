use super::*;

fn hint(tab: &Tab) -> Option<Hint> {
    tab.state.round.hint(&tab.state.known)
}

#[test]
fn a_duel_has_no_help_until_it_is_switched_on() {
    let mut tab = open("");
    tab.press("b1c3").ask(PlayAction::Hint).ask(PlayAction::Undo);
    assert_eq!((hint(&tab), tab.moves().as_str()), (None, "b1c3"));
    tab.act(Action::Choose(Choice::Hints(true))).ask(PlayAction::Hint).ask(PlayAction::Undo);
    let help = tab.state.round.help;
    assert_eq!((tab.moves().as_str(), help.white.undos, help.black.hints, help.white.hints), ("", 1, 1, 0));
    assert_eq!(hint(open("mode=solo&hints=0").ask(PlayAction::Hint)), None);
}

#[test]
fn hints_come_in_two_steps_and_lead_home_by_a_shortest_way_from_anywhere() {
    let mut tab = open("mode=solo&variant=2");
    tab.press("h1g3 b1b4 g3e4");
    let left = solve(tab.state.round.game.position().armies.white).len();
    for _ in 0..left {
        assert_eq!(hint(tab.ask(PlayAction::Hint)).unwrap().to, None);
        let Hint { from, to, .. } = hint(tab.ask(PlayAction::Hint)).unwrap();
        assert_eq!(hint(tab.press(&format!("{from}{}", to.unwrap()))), None);
    }
    assert_eq!((tab.shown().result, tab.state.round.help.white.hints), ("solved", left));
}

#[test]
fn a_hint_that_leads_away_from_home_says_that_it_makes_room() {
    let mut tab = open("fen=8/8/8/8/8/8/8/3KQ3");
    let said = [(); 3].map(|()| {
        let Hint { from, to, .. } = hint(tab.ask(PlayAction::Hint).ask(PlayAction::Hint)).unwrap();
        let said = tab.state.announcement.text.clone();
        tab.press(&format!("{from}{}", to.unwrap()));
        said
    });
    assert_eq!(said.map(|said| said.starts_with("Mută ") && said.ends_with(" Așa face loc.")), [true, false, false]);
}

#[test]
fn undo_takes_back_the_computers_reply_too_but_never_its_opening_move() {
    let mut tab = open("mode=computer&side=black");
    let opening = tab.settle().moves();
    assert_eq!(tab.ask(PlayAction::Undo).moves(), opening);
    assert_eq!(tab.press("g8f6").settle().shown().moves.white, 2);
    assert_eq!(tab.ask(PlayAction::Undo).moves(), opening);
}

#[test]
fn the_computer_takes_half_a_second_and_less_once_the_child_is_home() {
    let pause = |moves| open("mode=computer&fen=8/8/2n5/8/8/R7/8/8").press(moves).state.scheduled().unwrap().pause_ms;
    assert_eq!([pause("a3a2"), pause("a3a1")], [500, 220]);
    assert_eq!(open("mode=computer").press("b8").remark(), "Aceasta e piesa calculatorului.");
}

#[test]
fn stars_go_to_a_lone_child_and_help_costs_the_third() {
    assert_eq!(open("mode=solo&side=black").finish().stars(), Some(3));
    assert_eq!(open("mode=computer&level=3").finish().stars(), Some(3));
    assert_eq!(open("mode=solo").ask(PlayAction::Hint).finish().stars(), Some(2));
    assert_eq!(open("mode=solo").press("a1a2").ask(PlayAction::Undo).finish().stars(), Some(2));
    assert_eq!(open("mode=solo").press("a1a2 a2a1 a1a2 a2a1").finish().stars(), Some(1));
    assert_eq!(open("mode=solo&time=1").press("a1a2").wait(1).stars(), None);
    assert_eq!(open("").finish().stars(), None);
}

#[test]
fn the_review_steps_through_the_game_and_plays_a_solution() {
    let mut tab = open(ROOKS);
    tab.press("a3a2 a6a8 a2a1").act(Action::Review(ReviewAction::Played));
    assert_eq!(tab.press("a3a1").shown().fen, "8/8/r7/8/8/R7/8/8");
    assert_eq!(tab.act(Action::Review(ReviewAction::GoTo(2))).shown().fen, "r7/8/8/8/8/8/R7/8");
    tab.act(Action::Review(ReviewAction::Shortest)).settle();
    assert_eq!(tab.state.round.review.as_ref().map(|review| review.cursor), Some(2));
    assert_eq!(tab.act(Action::Review(ReviewAction::Close)).moves(), "a3a2,a6a8,a2a1");
}

#[test]
fn what_the_solver_knows_does_not_pile_up() {
    let mut tab = open("mode=solo&variant=3");
    let most = (0..100).map(|_| tab.press("a1b3").act(Action::Restart).state.known.size()).max();
    assert!(most < Some(600), "{most:?}");
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..400 {
        let played = crate::core::tests::random_move(&tab.state.round.game, &mut rng).unwrap();
        assert!(tab.press(&played.to_string()).state.known.size() < 2600);
    }
}
