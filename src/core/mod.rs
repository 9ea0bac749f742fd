//! The rules, the solver and what follows from them. Plain Rust, with no browser and no wording.

mod army;
pub mod half;
mod piece;
mod position;
mod setup;
mod side;
mod solver;
mod square;

pub use army::Army;
pub use piece::{HOME_ROW, Kind, Piece};
pub use position::{Position, PositionError};
pub use setup::{FenError, Setup};
pub use side::{BySide, Side};
pub use solver::Solver;
pub use square::{Move, Square};
