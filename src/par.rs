//! The solver, for programs outside the page.

use crate::core::{Move, Position, PositionError, Setup, Side, Solver};
use crate::i18n::Language;

/// Finds shortest ways home. Making one sets aside its tables, so keep it for many positions.
pub struct ParFinder(Solver);

impl Default for ParFinder {
    fn default() -> Self {
        ParFinder(Solver::new())
    }
}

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
        let english = Language::from_code("en").unwrap_or(Language::DEFAULT).texts();
        let position = Setup::from_lowest_ranks(half_board, 4)
            .map_err(PositionError::Fen)
            .and_then(|setup| Position::solvable(&setup))
            .map_err(|error| english.position_error(error))?;
        let way = self.0.solve(position.armies.white);
        Ok(way.into_iter().map(|step| Move::of_step(Side::White, step).to_string()).collect())
    }
}
