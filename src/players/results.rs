//! A player's result at each task, and in each course that a link has listed.

use crate::course::{Course, Series, Task};
use crate::exercises::Slip;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Results {
    /// By the tasks' ids, among which may be some that this release doesn't know.
    bests: BTreeMap<String, Best>,
    /// By the courses' names.
    courses: BTreeMap<String, Series>,
}

/// The most stars and the fewest moves, with the date and the slips of the latest finish.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub moves: usize,
    /// Seconds since 1970, where it is known.
    pub date: Option<u64>,
    #[serde(default)]
    pub slips: Vec<Slip>,
}

impl Best {
    pub fn is_possible(&self) -> bool {
        (1..=3).contains(&self.stars)
    }

    /// This result, merged with what was there before it.
    pub fn after(self, earlier: Option<&Best>) -> Best {
        let Some(earlier) = earlier.filter(|earlier| earlier.is_possible()) else { return self };
        let (stars, moves) = (self.stars.max(earlier.stars), self.moves.min(earlier.moves));
        Best { stars, moves, ..if self.date.is_some() { self } else { earlier.clone() } }
    }
}

impl Results {
    pub fn best(&self, task: Task) -> Option<&Best> {
        self.best_at(&task.result_id())
    }

    pub fn best_at(&self, id: &str) -> Option<&Best> {
        self.bests.get(id)
    }

    pub fn all(&self) -> impl Iterator<Item = &Best> {
        self.bests.values()
    }

    /// 0 for what was never finished.
    pub fn stars(&self, task: Task) -> u8 {
        self.best(task).map_or(0, |best| best.stars)
    }

    pub fn add(&mut self, id: &str, result: Best) {
        self.bests.insert(id.into(), result.after(self.bests.get(id)));
    }

    /// `None` for a built-in course, whose results last only as long as the sitting.
    pub fn course(&self, course: &Course) -> Option<Series> {
        course.is_listed().then(|| self.courses.get(&course.name()).cloned().unwrap_or_default())
    }

    /// Each course that has been begun, by its name.
    pub fn courses(&self) -> &BTreeMap<String, Series> {
        &self.courses
    }

    pub fn set_course(&mut self, course: &str, series: Series) {
        self.courses.insert(course.into(), series);
    }
}
