//! What the players of the teacher's own device have done. It counts as if they had sent it, but it is not stored twice.

use super::check::{Column, Mark, Marks};
use super::{filing, matching};
use crate::browser::Storage;
use crate::course::{Results, Task};
use crate::formats::report::Report;
use crate::formats::school::{Bundle, Id, School};
use crate::formats::storage::Store;

/// Stands for a homework's options, where the work was done outside any homework.
pub const OWN_PLAY: &str = "";

#[derive(Default)]
pub struct OwnWork {
    /// One for each homework of each player.
    pub bundles: Vec<Bundle>,
    /// Each sender's best at every task.
    pub bests: Vec<(Id, Marks)>,
}

/// Adds the players and their homeworks to the school.
pub fn admit(store: &Store<impl Storage>, school: &mut School, date: u64) -> OwnWork {
    let (players, mut own) = (store.players(), OwnWork::default());
    for (id, profile) in &players {
        let results = store.results(*id);
        for run in results.runs().filter(|run| run.best.iter().any(Option::is_some)) {
            let report = Report::of(profile.clone(), run);
            let date = run.best.iter().flatten().filter_map(|score| score.date).min().unwrap_or(0);
            let bundle = Bundle { course: report.course.clone(), date, reports: vec![report] };
            matching::admit(school, &bundle.class(), profile, date);
            filing::note_homework(school, &bundle);
            own.bundles.push(bundle);
        }
        let bests = bests(&results);
        // One who has no name, no classmates and no star has only looked at the game.
        if !profile.name.is_empty() || players.len() > 1 || !bests.is_empty() {
            let sender = matching::admit(school, "", profile, date);
            if let Some(class) = school.class_of(&sender).filter(|_| !bests.is_empty()).cloned() {
                school.note_homework(&class, OWN_PLAY, 0);
            }
            own.bests.push((sender, bests));
        }
    }
    own
}

fn bests(results: &Results) -> Marks {
    let best = |task| Some((Column(task, 0), Mark { score: results.best(task)?.clone(), review: None }));
    // Such a lesson is there as its step.
    let is_on_map = |task: &Task| matches!(task, Task::Lesson(step) if step.chapter().is_some());
    Task::named().filter(|task| !is_on_map(task)).filter_map(best).collect()
}
