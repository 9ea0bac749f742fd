//! A course is a list of tasks: the variants, the lessons, or a link's own.

use super::{Assignment, Lesson, Task, Variant};
use crate::exercises::Terms;
use crate::i18n::Texts;
use crate::link::Query;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Course {
    pub tasks: Vec<Task>,
    pub title: Option<String>,
    /// Those of a link's own list. A built-in course has none, and goes on with the terms in force.
    pub terms: Option<Terms>,
    pub order: Order,
}

/// Where Next leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    AsListed,
    UnfinishedFirst,
}

impl Course {
    pub const MOST_TASKS: usize = 24;
    /// In characters.
    pub const LONGEST_TITLE: usize = 80;

    pub fn variants() -> Course {
        Course::built_in(Variant::all().map(Task::Variant).collect())
    }

    /// They end with the memory test.
    pub fn lessons() -> Course {
        Course::built_in(Lesson::all().map(Task::Lesson).chain([Task::memory(None)]).collect())
    }

    pub fn listed(tasks: Vec<Task>, terms: Terms) -> Course {
        Course { tasks, title: None, terms: Some(terms), order: Order::UnfinishedFirst }
    }

    fn built_in(tasks: Vec<Task>) -> Course {
        Course { tasks, title: None, terms: None, order: Order::AsListed }
    }

    pub fn is_listed(&self) -> bool {
        self.terms.is_some()
    }

    /// Its results are stored under this, however its link was spelt and wherever it is shown.
    pub fn name(&self) -> String {
        Query::of_course(self).to_string()
    }

    /// Places count from 1.
    pub fn task_at(&self, place: usize) -> Option<Task> {
        self.tasks.get(place.checked_sub(1)?).copied()
    }

    /// The task at a place, on the course's terms or else on `others`.
    pub fn assignment_at(&self, place: usize, others: Terms) -> Option<Assignment> {
        let (task, terms) = (self.task_at(place)?, self.terms.unwrap_or(others));
        Some(Assignment { task, terms, place: self.is_listed().then_some(place) })
    }

    /// `None` for what is played outside the course.
    pub fn place_of(&self, Assignment { task, place, .. }: Assignment) -> Option<usize> {
        let first = || self.tasks.iter().position(|&other| other == task).map(|index| index + 1);
        if self.is_listed() { place.filter(|&place| self.task_at(place) == Some(task)) } else { first() }
    }

    pub fn after(&self, task: Task) -> Option<Task> {
        self.tasks.iter().copied().skip_while(|&other| other != task).nth(1)
    }

    /// What a button that leads to a place says.
    pub fn name_at(&self, place: usize, texts: &Texts) -> String {
        let built_in = self.task_at(place).filter(|_| !self.is_listed());
        built_in.map_or_else(|| (texts.course.task)(place), |task| task.name(texts))
    }
}
