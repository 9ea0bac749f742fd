//! What a player has earned.

mod results;

pub use results::{Best, Results};
