//! Tests of the rules, and the helpers that the crate's other tests share.

mod clock;
mod coach;
mod game;
mod moves;
mod positions;

use super::*;
use proptest::test_runner::{Config, RngSeed};
use std::cell::RefCell;

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() }
}

pub fn position(fen: &str) -> Position {
    Position::from_fen(fen).unwrap()
}

pub fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn mv(text: &str) -> Move {
    Move { from: square(&text[..2]), to: square(&text[2..]) }
}

pub fn game(fen: &str, moves: &str) -> Game {
    Game::replay(position(fen), &moves.split_whitespace().map(mv).collect::<Vec<_>>()).unwrap()
}

pub fn solve(army: Army) -> Vec<half::Step> {
    thread_local!(static SOLVER: RefCell<Solver> = RefCell::new(Solver::new()));
    SOLVER.with_borrow_mut(|solver| solver.solve(army))
}

/// Asks again and again, solving what is lacking, as the page does.
pub fn answer<T>(known: &mut Solutions, question: impl Fn(&Solutions) -> Result<T, Unsolved>) -> T {
    loop {
        match question(known) {
            Ok(answer) => return answer,
            Err(Unsolved(army)) => known.add(army, &solve(army)),
        }
    }
}

pub fn random_move(game: &Game, rng: &mut fastrand::Rng) -> Option<Move> {
    let side = game.turn()?;
    rng.choice(game.position().armies[side].steps()).map(|step| Move::of_step(side, step))
}
