//! The stored shapes that are not simply those of the state.

use crate::app::Dialog;
use crate::course::{Assignment, Attempt, Course, Sitting, Task};
use crate::exercises::{Play, Slip, Terms};
use crate::link::{Link, Options, Page, Query};
use crate::teacher::Editor;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Marks a position that the die gave, which a link has no word for.
pub const RANDOM: &str = "&random=1";
/// Comes last, before the task's place in a link's own list.
const PLACE: &str = "&place=";

/// Exactly where a page was, for a reload.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Visit {
    pub page: Page,
    pub link: Link,
    pub sitting: Sitting,
    pub editor: Option<Editor>,
    pub is_flipped: bool,
    /// One that is a place of its own, and so stays open.
    pub dialog: Option<Dialog>,
}

#[derive(Serialize, Deserialize)]
pub struct StoredAttempt {
    assignment: Assignment,
    /// What its exercise saves.
    progress: Value,
    slips: Vec<Slip>,
    is_replay: bool,
}

impl From<Attempt> for StoredAttempt {
    fn from(Attempt { assignment, play, slips, is_replay }: Attempt) -> StoredAttempt {
        StoredAttempt { assignment, progress: play.save(), slips, is_replay }
    }
}

impl TryFrom<StoredAttempt> for Attempt {
    type Error = &'static str;

    fn try_from(stored: StoredAttempt) -> Result<Attempt, Self::Error> {
        let StoredAttempt { assignment, progress, slips, is_replay } = stored;
        let play =
            Play::resume(assignment.task.spec(), assignment.terms_in_force(), progress).ok_or("it breaks the rules")?;
        Ok(Attempt { assignment, play, slips, is_replay })
    }
}

/// An assignment is stored as the options of its link.
impl From<Assignment> for String {
    fn from(assignment: Assignment) -> String {
        let random = if matches!(assignment.task, Task::Random(_)) { RANDOM } else { "" };
        let place = assignment.place.map(|place| format!("{PLACE}{place}")).unwrap_or_default();
        Query::of(assignment).to_string() + random + &place
    }
}

impl TryFrom<String> for Assignment {
    type Error = &'static str;

    fn try_from(query: String) -> Result<Assignment, Self::Error> {
        let Options { mut assignment, problems, .. } = Options::from_query(&query);
        if let (Task::Position(position), true) = (assignment.task, query.ends_with(RANDOM)) {
            assignment.task = Task::Random(position);
        }
        assignment.place = query.rsplit_once(PLACE).and_then(|(_, place)| place.parse().ok());
        if problems.is_empty() { Ok(assignment) } else { Err("an option is refused") }
    }
}

/// Terms are stored with a stand-in for the task.
impl From<Terms> for Assignment {
    fn from(terms: Terms) -> Assignment {
        Assignment::new(Task::default(), terms)
    }
}

impl From<Assignment> for Terms {
    fn from(assignment: Assignment) -> Terms {
        assignment.terms
    }
}

impl From<Course> for String {
    fn from(course: Course) -> String {
        course.name()
    }
}

impl From<String> for Course {
    fn from(query: String) -> Course {
        Options::from_query(&query).course
    }
}
