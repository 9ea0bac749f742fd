//! Random starts that make a fair race.

use super::{Army, BySide, HOME_ROW, Kind, Position, Side, Solutions, Square, Unsolved};
use fastrand::Rng;
use std::ops::Range;

/// A shorter race is over before it is one.
const LEAST_PAR: usize = 6;

/// A start on the back rank or scattered, whose sides differ and have the same par. A seed always gives the same one.
pub fn fair_start(seed: u32, known: &Solutions) -> Result<Position, Unsolved> {
    let mut rng = Rng::with_seed(seed.into());
    let cells = if rng.bool() { 0..8 } else { 8..32 };
    // Pars lie close together, so a handful of armies holds a matching pair.
    let mut drawn: Vec<(Army, usize)> = Vec::new();
    loop {
        let black = random_army(&mut rng, cells.clone());
        let par = known.distance(black)?;
        for &(white, whites_par) in &drawn {
            let position = Position { armies: BySide { white, black } };
            if par == whites_par && par >= LEAST_PAR && !is_mirrored(&position) && !looks_like_check(&position) {
                return Ok(position);
            }
        }
        drawn.push((black, par));
    }
}

/// A full army on `cells`. Its slots are filled in board order, so armies that look alike are equal.
pub fn random_army(rng: &mut Rng, cells: Range<u8>) -> Army {
    loop {
        let mut kinds = [None; 32];
        for kind in HOME_ROW {
            let mut cell = rng.u8(cells.clone());
            while kinds[usize::from(cell)].is_some() {
                cell = rng.u8(cells.clone());
            }
            kinds[usize::from(cell)] = Some(kind);
        }
        let mut placed = (0..).zip(kinds).filter_map(|(cell, kind)| Some((kind?, cell)));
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
    let attacks = |from: Square, kind: Kind, to: Square| {
        let (across, up) = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
        let range = across.abs().max(up.abs());
        let along = |n: i8| {
            Square::new((from.file() as i8 + n * across.signum()) as u8, (from.rank() as i8 + n * up.signum()) as u8)
        };
        let is_open = || (1..range).all(|n| setup[along(n)].is_none());
        let (straight, diagonal) = (across == 0 || up == 0, across.abs() == up.abs());
        match kind {
            Kind::King => range == 1,
            Kind::Queen => (straight || diagonal) && is_open(),
            Kind::Rook => straight && is_open(),
            Kind::Bishop => diagonal && is_open(),
            Kind::Knight => (across * up).abs() == 2,
        }
    };
    let is_attacked = |square: Square, side: Side| {
        setup.pieces().any(|(from, piece)| piece.side != side && attacks(from, piece.kind, square))
    };
    setup.pieces().any(|(square, piece)| piece.kind == Kind::King && is_attacked(square, piece.side))
}
