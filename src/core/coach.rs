//! What the solver says about a child's play: par, hints, stars and the worth of each move.

use super::{BySide, Game, Move, Position, Side, Solutions, Unsolved};

pub fn pars(position: Position, known: &Solutions) -> Result<BySide<usize>, Unsolved> {
    Ok(BySide { white: known.distance(position.armies.white)?, black: known.distance(position.armies.black)? })
}

/// The first move of a shortest way; `None` for a side that is home. Of equally good moves it takes the one that a
/// child sees the point of: a homecoming, or else a step towards home.
pub fn best_move(position: Position, side: Side, known: &Solutions) -> Result<Option<Move>, Unsolved> {
    let army = position.armies[side];
    let steps = army.steps();
    let homecomings = steps.iter().filter(|&&step| army.after(step).home_count() > army.home_count());
    for &step in homecomings.chain(steps.iter().filter(|&&step| army.detour(step) < 0)) {
        if known.waste(army, step)? == 0 {
            return Ok(Some(Move::of_step(side, step)));
        }
    }
    Ok(known.best_step(army)?.map(|step| Move::of_step(side, step)))
}

/// Whether a move takes its piece off its home or further from it, or only steps aside from another piece's home.
pub fn makes_room(position: Position, played: Move) -> bool {
    let was_home = position.piece_on(played.from).is_some_and(|piece| piece.is_home_on(played.from));
    let detour = position.armies[played.side()].detour(played.step());
    was_home || detour > 0 || (detour == 0 && position.awaited_homes().contains(&played.from))
}

/// The stars for getting home in `moves`.
pub fn stars(moves: usize, par: usize, assisted: bool) -> u8 {
    if moves == par && !assisted {
        3
    } else if moves <= par + par.div_ceil(3) {
        2
    } else {
        1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub waste: usize,
    /// A move that wastes nothing, given when this one wastes some.
    pub better: Option<Move>,
}

/// Judges a legal move made in `position`.
pub fn judge(position: Position, played: Move, known: &Solutions) -> Result<Verdict, Unsolved> {
    let waste = waste(position, played, known)?;
    Ok(Verdict { waste, better: if waste > 0 { best_move(position, played.side(), known)? } else { None } })
}

pub fn waste(position: Position, played: Move, known: &Solutions) -> Result<usize, Unsolved> {
    known.waste(position.armies[played.side()], played.step())
}

/// The waste of all of a side's moves together, which is moves minus par once it is home.
pub fn total_waste(game: &Game, side: Side, known: &Solutions) -> Result<usize, Unsolved> {
    let (par, left) = (known.distance(game.start().armies[side])?, known.distance(game.position().armies[side])?);
    Ok(game.counts()[side] + left - par)
}

/// The game in which both sides take a shortest way.
pub fn shortest_game(start: Position, known: &Solutions) -> Result<Game, Unsolved> {
    let mut game = Game::new(start);
    while let Some(side) = game.turn() {
        let played = known.best_step(game.position().armies[side])?.map(|step| game.play(Move::of_step(side, step)));
        assert!(played == Some(Ok(())), "a side to move has a legal best move");
    }
    Ok(game)
}
