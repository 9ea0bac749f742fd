//! Random starts that make a fair race.

use super::half::Cell;
use super::{Army, BySide, HOME_ROW, Kind, Piece, Position, movement, solver};
use fastrand::Rng;
use std::ops::Range;

/// A shorter race is over before it is one.
const LEAST_PAR: usize = 6;

/// A start on the back rank or scattered, whose sides differ and have the same par. A seed always gives the same one.
pub fn fair_start(seed: u32) -> Position {
    let mut rng = Rng::with_seed(seed.into());
    let cells = if rng.bool() { 0..8 } else { 8..32 };
    // Pars lie close together, so a handful of armies holds a matching pair.
    let mut drawn: Vec<(Army, usize)> = Vec::new();
    loop {
        let black = random_army(&mut rng, cells.clone());
        let par = solver::distance(black);
        for &(white, whites_par) in &drawn {
            let position = Position { armies: BySide { white, black } };
            if par == whites_par && par >= LEAST_PAR && !is_mirrored(&position) && !looks_like_check(&position) {
                // Twins take their slots as they would from a link, so that the game is the same after a reload.
                return Position::solvable(&position.setup()).unwrap_or(position);
            }
        }
        drawn.push((black, par));
    }
}

/// A full army on `cells`. Its slots are filled in board order, so armies that look alike are equal.
pub fn random_army(rng: &mut Rng, cells: Range<u8>) -> Army {
    loop {
        let mut kinds = [None; Cell::COUNT];
        for kind in HOME_ROW {
            let mut cell = rng.u8(cells.clone());
            while kinds[usize::from(cell)].is_some() {
                cell = rng.u8(cells.clone());
            }
            kinds[usize::from(cell)] = Some(kind);
        }
        let mut placed = Cell::all().zip(kinds).filter_map(|(cell, kind)| Some((kind?, cell)));
        if let Some(army) = placed.try_fold(Army::EMPTY, |army, (kind, cell)| army.with(kind, cell)) {
            return army;
        }
    }
}

fn is_mirrored(position: &Position) -> bool {
    position.armies.white == position.armies.black
}

/// Whether chess would call either king in check, which would puzzle a child who knows a little.
pub fn looks_like_check(position: &Position) -> bool {
    let setup = position.setup();
    let mut is_attacked = false;
    for (from, piece) in setup.pieces() {
        movement::walk(piece.kind, from, |square| {
            is_attacked |= setup[square] == Some(Piece { side: piece.side.other(), kind: Kind::King });
            setup[square].is_none()
        });
    }
    is_attacked
}
