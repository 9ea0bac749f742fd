//! Who plays on a device, and what each of them has earned.

mod profile;
mod results;
#[cfg(test)]
mod tests;
mod texts;
pub mod view;

pub use profile::{Animal, PlayerId, Profile, Reseating, Roster};
pub use results::{Best, Results};
pub use texts::PlayerTexts;
