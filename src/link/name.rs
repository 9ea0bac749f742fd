//! The link that a page was opened with, or that its host last loaded.

use super::{Mode, Opening, Options, Query};
use crate::course::{Assignment, Course};
use serde::{Deserialize, Serialize};

/// A game in a site's frame is not the one that a child has open on the game's own page.
const EMBEDDED: &str = "&embed=1";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// Its game is stored under this, however the link was spelt.
    pub name: String,
    /// What it names.
    pub own: Assignment,
    pub course: Course,
}

impl Link {
    /// `text` is the link as it came.
    pub fn of(text: &str, options: &Options) -> Link {
        let name = match options.opening {
            _ if !options.names_game => String::new(),
            Opening::Play if options.course.is_listed() => options.course.name(),
            Opening::Play if options.problems.is_empty() => Query::of(options.assignment).to_string(),
            Opening::Map => format!("mode={}", Mode::Path),
            // What is played after a replay or a faulty link must not take the place of the opener's own game.
            _ => checksum(text).to_string(),
        };
        let name = name + if options.page.embed { EMBEDDED } else { "" };
        Link { name, own: options.assignment, course: options.course.clone() }
    }

    /// Whether a name is that of a link which says nothing of what to play.
    pub fn is_bare(name: &str) -> bool {
        name.is_empty() || name == EMBEDDED
    }
}

/// Stored keys hold it, so it must stay as it is.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0, |sum: u32, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}
