//! Tests of the rules, and the helpers that the crate's other tests share.

mod clock;
mod coach;
mod game;
mod moves;
mod positions;

use super::*;
use proptest::test_runner::{Config, RngSeed};

/// The start of the first variant.
const JUMBLED: &str = "rkbbqnnr/8/8/8/8/8/8/RNKNQBBR";

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(64), failure_persistence: None, max_shrink_iters: 40, ..Config::default() }
}

pub fn position(fen: &str) -> Position {
    fen.parse().unwrap()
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

pub fn random_move(game: &Game, rng: &mut fastrand::Rng) -> Option<Move> {
    let side = game.turn()?;
    rng.choice(game.position().armies[side].steps()).map(|step| Move::of_step(side, step))
}
