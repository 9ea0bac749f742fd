//! Links: the options in an address or in a host's `load`, read and written. docs/embedding.md lists them.

mod address;
mod mode;
mod options;
mod page;
mod problem;
mod query;
mod reader;
#[cfg(test)]
mod tests;

pub use address::public_address;
pub use mode::Mode;
pub use options::{Opening, Options};
pub use page::{Audience, Page};
pub use problem::{Expected, Problem};
pub use query::Query;
