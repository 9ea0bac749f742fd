//! What the solver says about a child's play: par, hints, stars and the worth of each move.

use super::solver::{distance, shortest_way};
use super::{BySide, Game, Move, Position, Side};

pub fn pars(position: Position) -> BySide<usize> {
    BySide::from_fn(|side| distance(position.armies[side]))
}

/// The first move of a shortest way; `None` for a side that is home. Of equally good moves it takes the one that a
/// child sees the point of: a homecoming, or else a step towards home.
pub fn best_move(position: Position, side: Side) -> Option<Move> {
    let army = position.armies[side];
    let (way, steps) = (shortest_way(army), army.steps());
    let homecomings = steps.iter().filter(|&&step| army.after(step).home_count() > army.home_count());
    let mut plain = homecomings.chain(steps.iter().filter(|&&step| army.detour(step) < 0));
    let best = plain.find(|&&step| distance(army.after(step)) < way.len()).or(way.first())?;
    Some(Move::of_step(side, *best))
}

/// Whether a move takes its piece off its home or further from it, or only steps aside from another piece's home.
pub fn makes_room(position: Position, played: Move) -> bool {
    let (army, step) = (position.armies[played.side()], played.step());
    let was_home = position.piece_on(played.from).is_some_and(|piece| piece.is_home_on(played.from));
    let detour = army.detour(step);
    was_home || detour > 0 || (detour == 0 && army.awaited_homes().contains(step.from))
}

/// Whether a move brings its side no nearer home.
pub fn is_wasted(position: Position, played: Move) -> bool {
    let army = position.armies[played.side()];
    distance(army.after(played.step())) >= distance(army)
}

/// The stars for getting home in `moves`, with so many hints and take-backs.
pub fn stars(moves: usize, par: usize, helps: usize) -> u8 {
    if moves == par && helps == 0 {
        3
    } else if moves <= par + par.div_ceil(3) && helps <= moves / 2 {
        2
    } else {
        1
    }
}

/// A move of a game, with what it was worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judged {
    pub before: Position,
    pub played: Move,
    /// The moves that it throws away: 0, 1 or 2, since it changes the distance from home by one at most.
    pub waste: usize,
}

/// Every move of a game. Once a side is home, its waste adds up to its moves minus par.
pub fn judge(game: &Game) -> Vec<Judged> {
    let (mut position, mut left) = (game.start(), pars(game.start()));
    let judged = |&played: &Move| {
        let (before, side) = (position, played.side());
        position = before.after(played);
        let earlier = std::mem::replace(&mut left[side], distance(position.armies[side]));
        Judged { before, played, waste: 1 + left[side] - earlier }
    };
    game.moves().iter().map(judged).collect()
}

/// The game in which both sides take a shortest way.
pub fn shortest_game(start: Position) -> Game {
    let mut ways = BySide::from_fn(|side| shortest_way(start.armies[side]).into_iter());
    let mut game = Game::new(start);
    while let Some(played) = game.turn().and_then(|side| Some(Move::of_step(side, ways[side].next()?))) {
        game.play(played).expect("the solver's moves are legal");
    }
    game
}
