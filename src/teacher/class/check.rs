//! From a report to marks. A race is replayed through the rules, and earns what its moves earn.

use crate::course::{Assignment, Attempt, Course, Task};
use crate::exercises::{Help, Slip, Status, Terms};
use crate::link::Query;
use crate::players::{Profile, Results};
use crate::report::code::{self, Flaw};
use crate::report::{Played, Report, Work};
use std::collections::HashMap;
use std::rc::Rc;

/// What one player has done of one homework, or on their own.
#[derive(Debug, PartialEq)]
pub struct Checked {
    pub sender: Profile,
    pub course: Option<Rc<Course>>,
    pub marks: Vec<(Column, Mark)>,
}

/// A task, and how many times it has already stood in its list.
pub type Column = (Task, usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Mark {
    /// 0 for a game of two, or one that ran out of time.
    pub stars: u8,
    pub is_assisted: bool,
    /// Counted in a race only.
    pub help: Help,
    pub slips: Vec<Slip>,
    /// The options that open a race at its review.
    pub review: Option<Query>,
}

/// Remembers what is costly and the same for a whole class: each list of tasks, and each task's par.
#[derive(Default)]
pub struct Checker {
    courses: HashMap<String, Rc<Course>>,
    starts: HashMap<String, Attempt>,
    reports: HashMap<String, Rc<Checked>>,
}

pub fn columns(course: &Course) -> Vec<Column> {
    let earlier = |index: usize, task| course.tasks[..index].iter().filter(|&&other| other == task).count();
    course.tasks.iter().enumerate().map(|(index, &task)| (task, earlier(index, task))).collect()
}

impl Checker {
    pub fn read(&mut self, code: &str) -> Result<Rc<Checked>, Flaw> {
        if !self.reports.contains_key(code) {
            let checked = self.check(code::read(code)?)?;
            self.reports.insert(code.into(), checked.into());
        }
        Ok(self.reports[code].clone())
    }

    /// All that a player on this device has done: each homework, and the best at every other task.
    pub fn own(&mut self, sender: &Profile, results: &Results) -> Vec<Rc<Checked>> {
        let mut all = Vec::new();
        for (name, series) in results.courses() {
            let report = Report::of(sender.clone(), &self.course(name), series);
            all.extend(self.check(report).ok().map(Rc::new));
        }
        let best = |task| {
            let mark =
                results.best(task).map(|best| Mark { stars: best.stars, slips: best.slips.clone(), ..Mark::default() });
            Some(((task, 0), mark?))
        };
        all.push(
            Checked { sender: sender.clone(), course: None, marks: Task::named().filter_map(best).collect() }.into(),
        );
        all
    }

    fn course(&mut self, name: &str) -> Rc<Course> {
        self.courses.entry(name.into()).or_insert_with(|| Course::from(name.to_owned()).into()).clone()
    }

    fn check(&mut self, Report { sender, course: name, works }: Report) -> Result<Checked, Flaw> {
        let course = self.course(&name);
        // A task that this release doesn't know has been left out of the list.
        if !course.is_listed() || course.name() != name {
            return Err(Flaw::FromLaterRelease);
        }
        let name = Profile::tidy_name(&sender.name).ok_or(Flaw::Altered)?;
        let columns = columns(&course);
        let mark = |work: Work| {
            let assignment = course.assignment_at(work.place, Terms::default())?;
            Some((columns[work.place - 1], self.mark(assignment, work)?))
        };
        let marks = works.into_iter().map(mark).collect::<Option<_>>().ok_or(Flaw::BreaksRules)?;
        Ok(Checked { sender: Profile { name, ..sender }, course: Some(course), marks })
    }

    fn mark(
        &mut self,
        mut assignment: Assignment,
        Work { stars, is_assisted, slips, played, .. }: Work,
    ) -> Option<Mark> {
        if let Some(Played { players, side, .. }) = played {
            assignment.terms = Terms { players, side, ..assignment.terms };
        }
        let start = self.starts.entry(assignment.into()).or_insert_with(|| Attempt::start(assignment, 0));
        let Some(unplayed) = start.play.record() else {
            return (1..=3).contains(&stars).then_some(Mark { stars, is_assisted, slips, ..Mark::default() });
        };
        let (record, mut play) = (played?.replay(unplayed.game.start())?, start.play.clone());
        play.replay(record.clone());
        let score = play.score()?;
        let Status { players, own_side: side, .. } = play.status();
        // A step's link can't hold moves, so it is reviewed as a position.
        let task = assignment.task.position().map_or(Task::Position(record.game.start()), |_| assignment.task);
        let shown = Assignment::new(task, Terms { players, side, ..assignment.terms_in_force() });
        let (review, help) = (Some(Query::of(shown).with_record(&record).with("review", 1)), record.help[side]);
        Some(Mark { stars: score.stars.unwrap_or(0), is_assisted: score.is_assisted, help, slips, review })
    }
}
