//! The views of a course: its picker, its map, the way on from a task, and its closing screen.

mod closing;
mod map;
mod onward;
mod picker;

pub use closing::{AfreshButton, Closing, ResultsButton};
pub use map::LessonMap;
pub use onward::Onward;
pub use picker::Picker;
