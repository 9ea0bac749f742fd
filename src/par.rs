//! The solver, for programs outside the page.

use crate::core::{Move, Position, PositionError, Setup, Side, solver};

/// Finds shortest ways home.
#[derive(Default)]
#[non_exhaustive]
pub struct ParFinder;

impl ParFinder {
    /// A shortest way home for a White half-board, given as FEN ranks 4/3/2/1. Its length is the par.
    ///
    /// ```
    /// let mut finder = pozitia_initiala::ParFinder::default();
    /// assert_eq!(finder.shortest_way("8/2N5/8/8").unwrap(), ["c3b1"]);
    /// ```
    ///
    /// # Errors
    /// An English sentence that says why the text is not an army that can get home.
    pub fn shortest_way(&mut self, half_board: &str) -> Result<Vec<String>, String> {
        let way = solver::shortest_way(read(half_board).map_err(|error| error.to_string())?.armies.white);
        Ok(way.into_iter().map(|step| Move::of_step(Side::White, step).to_string()).collect())
    }
}

fn read(half_board: &str) -> Result<Position, PositionError> {
    Position::solvable(&Setup::from_lowest_ranks(half_board, 4)?)
}
