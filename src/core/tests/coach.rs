use super::*;
use crate::core::coach;
use proptest::prelude::*;

fn computers_waste(start: Position, level: Level, seed: u32) -> (usize, usize) {
    let (mut game, mut known) = (Game::new(start.only(Side::Black)), Solutions::default());
    while let Some(played) = answer(&mut known, |known| computer::choose(&game, Side::Black, level, seed, known)) {
        game.play(played).unwrap();
    }
    let par = solve(start.armies.black).len();
    (game.moves().len() - par, par)
}

#[test]
fn stars_follow_par() {
    assert_eq!([8, 9, 11, 12].map(|moves| coach::stars(moves, 8, false)), [3, 2, 2, 1]);
    assert_eq!([8, 11, 12].map(|moves| coach::stars(moves, 8, true)), [2, 2, 1]);
    assert_eq!([15, 20, 21].map(|moves| coach::stars(moves, 15, false)), [3, 2, 1]);
}

#[test]
fn a_move_makes_room_if_it_leads_away_from_home_or_clears_anothers() {
    let start = position("8/8/8/8/8/8/3K4/R7");
    let verdicts = ["a1a2", "d2d3", "d2e1", "d2e2"].map(|text| coach::makes_room(start, mv(text)));
    assert_eq!(verdicts, [true, true, false, false]);
    assert!(coach::makes_room(position("8/8/8/8/8/8/8/3KQ3"), mv("d1d2")));
    assert!(!coach::makes_room(position("8/8/8/8/8/8/8/3K4"), mv("d1d2")));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_level_finishes_with_its_planned_waste(seed: u32, number in 1..=Variant::COUNT) {
        for start in [Variant::numbered(number).unwrap().position(), position("8/8/2n5/8/8/8/8/R7")] {
            prop_assert_eq!(computers_waste(start, Level::Perfect, seed).0, 0);
            prop_assert!((2..=3).contains(&computers_waste(start, Level::Steady, seed).0));
            let (waste, par) = computers_waste(start, Level::Beginner, seed);
            prop_assert!((par.div_ceil(2)..=par.div_ceil(2) + 1).contains(&waste), "{waste} on par {par}");
        }
    }

    #[test]
    fn the_waste_adds_up_to_moves_minus_par(seed: u64, number in 1..=Variant::COUNT) {
        let (mut rng, mut known) = (fastrand::Rng::with_seed(seed), Solutions::default());
        let mut game = Game::new(Variant::numbered(number).unwrap().position());
        let mut waste = BySide::<usize>::default();
        while let Some(side) = game.turn() {
            let here = game.position();
            let hint = answer(&mut known, |known| coach::best_move(here, side, known)).unwrap();
            let played = if game.moves().len() < 12 { random_move(&game, &mut rng).unwrap() } else { hint };
            let verdict = answer(&mut known, |known| coach::judge(here, played, known));
            prop_assert!(verdict.waste <= 2 && (played != hint || verdict.waste == 0));
            prop_assert_eq!(verdict.better, (verdict.waste > 0).then_some(hint));
            waste[side] += verdict.waste;
            game.play(played).unwrap();
        }
        let shortest = answer(&mut known, |known| coach::shortest_game(game.start(), known));
        for side in Side::BOTH {
            prop_assert_eq!(waste[side], game.counts()[side] - shortest.counts()[side]);
            prop_assert_eq!(Ok(waste[side]), coach::total_waste(&game, side, &known));
        }
    }
}

#[test]
fn random_starts_are_fair_differ_between_the_sides_and_come_in_both_kinds() {
    let mut on_back_rank = 0;
    for seed in 0..40 {
        let start = answer(&mut Solutions::default(), |known| random::fair_start(seed, known));
        let BySide { white, black } = start.armies;
        assert_eq!(Position::from_fen(&start.fen()).map(|read| read.fen()), Ok(start.fen()));
        assert_eq!((white.size(), black.size(), solve(white).len()), (8, 8, solve(black).len()));
        assert!((0..32).any(|cell| white.kind_on(cell) != black.kind_on(cell)));
        on_back_rank += usize::from(white.occupied() == 0xff);
    }
    assert!((10..=30).contains(&on_back_rank), "{on_back_rank}");
}
