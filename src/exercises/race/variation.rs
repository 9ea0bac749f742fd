//! A fresh step like a written one.

use crate::core::{Army, Position, Side, solver};
use fastrand::Rng;

/// Enough to find another position for any step that has one.
const TRIES: usize = 200;

/// The child's pieces take a few random moves, to another position of the same par.
pub fn jumbled(mut position: Position, take: u32) -> Position {
    let (side, mut rng) = (position.lone_side().unwrap_or(Side::White), Rng::with_seed(take.into()));
    let written = position.armies[side];
    let mut wander =
        || (0..rng.usize(1..=3)).fold(written, |army, _| rng.choice(army.steps()).map_or(army, |it| army.after(it)));
    let par = solver::distance(written);
    let is_like = |&army: &Army| army.occupied() != written.occupied() && solver::distance(army) == par;
    position.armies[side] = (0..TRIES).map(|_| wander()).find(is_like).unwrap_or(written);
    position.canonical()
}
