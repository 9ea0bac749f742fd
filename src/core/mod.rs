//! The rules, the solver and what follows from them. Plain Rust, with no browser and no wording.

mod army;
mod clock;
pub mod coach;
pub mod computer;
mod game;
pub mod half;
pub mod memory;
mod piece;
mod position;
pub mod random;
mod refusal;
mod setup;
mod side;
mod solutions;
mod solver;
mod square;
#[cfg(test)]
pub mod tests;
mod variants;

pub use army::Army;
pub use clock::{Clock, Millis, clock_face};
pub use computer::Level;
pub use game::{Game, Outcome};
pub use piece::{HOME_ROW, Kind, Piece};
pub use position::{Position, PositionError};
pub use refusal::{Refusal, is_royal_swap};
pub use setup::{FenError, Setup};
pub use side::{BySide, Side};
pub use solutions::{Solutions, Unsolved};
pub use solver::Solver;
pub use square::{Move, Square};
pub use variants::Variant;
