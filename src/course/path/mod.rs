//! The path: the steps by which a child who can't read learns the whole board, and the practice that keeps it fresh.

mod activity;
mod awards;
mod demonstrations;
mod drill;
mod later_steps;
mod practice;
mod questions;
mod step;
mod steps;
#[cfg(test)]
mod tests;

pub use activity::Activity;
pub use awards::{EARNED_DIPLOMA, KEPT_DIPLOMA, diploma_line, earns_diploma, has_diploma, star_total};
pub use drill::Drill;
pub use practice::{can_practise, is_practice_due, next_drill};
pub use step::Step;

#[derive(Debug)]
struct StepRecord {
    id: &'static str,
    activity: Activity,
}
