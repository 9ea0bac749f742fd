//! Tasks, the lists that they come in, and a player's way through them.

mod attempt;
mod lessons;
mod list;
pub mod path;
mod progress;
mod series;
mod sitting;
mod task;
#[cfg(test)]
mod tests;
mod variants;
pub mod view;

pub use attempt::{Assignment, Attempt};
pub use lessons::Lesson;
pub use list::{Course, Order};
pub use progress::{Next, Progress};
pub use series::{Finished, Series};
pub use sitting::Sitting;
pub use task::Task;
pub use variants::Variant;
