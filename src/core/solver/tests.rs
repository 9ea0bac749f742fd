use super::Solver;
use crate::core::half::{Cell, Cells, Step};
use crate::core::{Army, HOME_ROW, Kind, Position, Setup};
use fastrand::Rng;
use std::collections::HashSet;

/// Armies in which several pieces jam, so that a search passes through all its phases.
const JAMMED: [&str; 4] = ["3K4/2QN4/8/2BRRB1N", "B7/2B5/K7/Q2NRRN1", "8/8/8/KQNBBNRR", "8/8/8/1RRKQ3"];

fn army(half_board: &str) -> Army {
    Position::solvable(&Setup::from_lowest_ranks(half_board, 4).unwrap()).unwrap().armies.white
}

/// `size` pieces on the first `cells` cells.
fn random_army(rng: &mut Rng, size: usize, cells: Cell) -> Army {
    let mut army = Army::EMPTY;
    while army.size() < size {
        let cell = rng.u8(..cells);
        if army.kind_on(cell).is_none() {
            army = army.with(HOME_ROW[rng.usize(..8)], cell).unwrap_or(army);
        }
    }
    army
}

/// The cells of each kind. Unlike an army, it stays the same when twins trade places.
type Placement = [Cells; 5];

fn placement(army: Army) -> Placement {
    let mut placement = [0; 5];
    army.pieces().for_each(|(slot, cell)| placement[HOME_ROW[slot] as usize] |= 1 << cell);
    placement
}

/// The armies one move beyond the `frontier` that have not been seen.
fn spread(frontier: &[Army], seen: &mut HashSet<Placement>) -> Vec<Army> {
    let neighbours = frontier.iter().flat_map(|&army| army.steps().into_iter().map(move |step| army.after(step)));
    neighbours.filter(|&army| seen.insert(placement(army))).collect()
}

fn par_by_breadth_first_search(army: Army) -> usize {
    let (mut frontier, mut seen, mut moves) = (vec![army], HashSet::from([placement(army)]), 0);
    while !frontier.iter().any(|army| army.is_home()) {
        frontier = spread(&frontier, &mut seen);
        moves += 1;
    }
    moves
}

fn assert_solves_in(solver: &mut Solver, start: Army, par: usize) {
    let way = solver.solve(start);
    let end = way.iter().fold(start, |army, &step| {
        assert!(army.steps().contains(&step), "{step:?} is illegal on the way from {start:?}");
        army.after(step)
    });
    assert!(end.is_home(), "{start:?} does not get home");
    assert_eq!(way.len(), par, "{start:?}");
}

fn solve_in_slices(solver: &mut Solver, army: Army, effort: u32) -> Vec<Step> {
    (0..1_000_000).find_map(|_| solver.advance(army, effort)).expect("the search makes no progress")
}

#[test]
fn small_armies_have_the_par_that_breadth_first_search_finds() {
    let (mut rng, mut solver) = (Rng::with_seed(1), Solver::new());
    // The fewer the cells, the more the pieces are in one another's way.
    for cells in [8, 16, 32] {
        for (size, count) in [(1, 40), (2, 100), (3, 60), (4, 6)] {
            for _ in 0..count {
                let army = random_army(&mut rng, size, cells);
                assert_solves_in(&mut solver, army, par_by_breadth_first_search(army));
            }
        }
    }
}

#[test]
fn every_full_army_near_home_has_its_distance_as_par() {
    let mut solver = Solver::new();
    let home = army("8/8/8/RNBQKBNR");
    let (mut frontier, mut seen) = (vec![home], HashSet::from([placement(home)]));
    for (distance, count) in [(1, 34), (2, 589), (3, 6901)] {
        frontier = spread(&frontier, &mut seen);
        assert_eq!(frontier.len(), count);
        frontier.iter().for_each(|&army| assert_solves_in(&mut solver, army, distance));
    }
}

/// This holds of true distances only, so it checks armies that are too large for breadth-first search.
#[test]
fn the_best_move_lowers_the_par_by_exactly_one() {
    let (mut rng, mut solver) = (Rng::with_seed(2), Solver::new());
    for _ in 0..300 {
        let (size, cells) = (rng.usize(5..=8), [10, 16, 32][rng.usize(..3)]);
        let army = random_army(&mut rng, size, cells);
        let best = army.steps().into_iter().map(|step| solver.solve(army.after(step)).len()).min().unwrap();
        assert_solves_in(&mut solver, army, if army.is_home() { 0 } else { best + 1 });
    }
}

#[test]
fn slicing_does_not_change_the_way() {
    for army in JAMMED.map(army) {
        let whole = Solver::new().solve(army);
        for effort in [0, 1, 2, 7, 200] {
            assert_eq!(solve_in_slices(&mut Solver::new(), army, effort), whole);
        }
    }
}

#[test]
fn earlier_armies_do_not_change_the_way() {
    let (mut rng, mut solver) = (Rng::with_seed(3), Solver::new());
    for _ in 0..100 {
        let mut army = random_army(&mut rng, 8, 12);
        // One move on, as in a game, is where leftovers of the last search would fit best.
        while let Some(&step) = solver.solve(army).first() {
            army = army.after(step);
            assert_eq!(solver.solve(army), Solver::new().solve(army));
        }
    }
}

#[test]
fn a_search_can_be_dropped_at_any_point_and_taken_up_again() {
    let (one, other) = (army(JAMMED[1]), army(JAMMED[2]));
    let (one_way, other_way) = (Solver::new().solve(one), Solver::new().solve(other));
    let mut solver = Solver::new();
    for effort in 1..200 {
        assert_eq!(solver.advance(one, effort), None);
        assert_eq!(solver.advance(other, effort), None);
        assert_eq!(solver.solve(one), one_way);
        assert_eq!(solver.solve(other), other_way);
    }
}

#[test]
fn a_finished_search_keeps_its_answer() {
    let mut solver = Solver::new();
    let way = solver.solve(army(JAMMED[0]));
    assert_eq!(solver.advance(army(JAMMED[0]), 1), Some(way));
}

#[test]
fn an_army_that_is_empty_or_home_needs_no_moves() {
    let mut solver = Solver::new();
    let rook_in_the_far_corner = Army::EMPTY.with(Kind::Rook, 7).unwrap();
    for home in [Army::EMPTY, army("8/8/8/RNBQKBNR"), rook_in_the_far_corner, Army::EMPTY] {
        assert_eq!(solver.solve(home), []);
        solver.solve(army(JAMMED[0]));
    }
}
