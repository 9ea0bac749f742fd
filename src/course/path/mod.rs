//! The path: the steps by which a child who can't read learns the whole board, and the practice that keeps it fresh.

mod drill;
mod practice;
mod steps;
#[cfg(test)]
mod tests;
mod texts;
mod work;

pub use drill::Drill;
pub use practice::{can_practise, is_practice_due, next_drill};
pub use texts::{Idea, PathTexts};
pub use work::Work;

use super::Task;
use crate::i18n::Texts;
use crate::players::Results;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// As text, a chapter is a class of the stylesheet.
#[derive(Clone, Copy, Debug, PartialEq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase", prefix = "chapter-")]
pub enum Chapter {
    Rook,
    Bishop,
    Queen,
    King,
    Knight,
    Board,
    Row,
    Room,
    Races,
    Real,
}

impl Chapter {
    fn table(self) -> steps::Steps {
        match self {
            Chapter::Rook => steps::ROOK,
            Chapter::Bishop => steps::BISHOP,
            Chapter::Queen => steps::QUEEN,
            Chapter::King => steps::KING,
            Chapter::Knight => steps::KNIGHT,
            Chapter::Board => steps::BOARD,
            Chapter::Row => steps::ROW,
            Chapter::Room => steps::ROOM,
            Chapter::Races => steps::RACES,
            Chapter::Real => steps::REAL,
        }
    }

    pub fn steps(self) -> impl Iterator<Item = Step> {
        (0..self.table().len()).map(move |index| Step { chapter: self, index })
    }

    /// Its medal takes a star in every step.
    pub fn is_won(self, results: &Results) -> bool {
        self.steps().all(|step| step.stars(results) > 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    pub chapter: Chapter,
    index: usize,
}

impl Step {
    pub const FIRST: Step = Step { chapter: Chapter::Rook, index: 0 };
    /// It earns the diploma.
    pub const LAST: Step = Step { chapter: Chapter::Real, index: steps::REAL.len() - 1 };

    pub fn all() -> impl Iterator<Item = Step> {
        Chapter::iter().flat_map(Chapter::steps)
    }

    pub fn id(self) -> &'static str {
        self.chapter.table()[self.index].0
    }

    pub fn work(self) -> Work {
        self.chapter.table()[self.index].1
    }

    pub fn name(self, texts: &Texts) -> String {
        format!("{} {}", (texts.path.chapter)(self.chapter), self.index + 1)
    }

    pub fn following(self) -> Option<Step> {
        Step::all().skip_while(|&other| other != self).nth(1)
    }

    pub fn stars(self, results: &Results) -> u8 {
        let as_lesson = self.work().lesson().map_or(0, |lesson| results.stars(Task::Lesson(lesson)));
        results.best_at(self.id()).map_or(0, |best| best.stars).max(as_lesson)
    }

    fn date(self, results: &Results) -> Option<u64> {
        results.best_at(self.id())?.date
    }

    /// Whether the player has yet to finish any step that is done in its manner.
    pub fn is_new_to(self, results: &Results) -> bool {
        Step::all().filter(|other| other.work().is_done_like(self.work())).all(|like| like.stars(results) == 0)
    }

    /// The first unfinished step after the one last finished, so that a child who has skipped ahead goes on from there.
    pub fn upcoming(results: &Results) -> Option<Step> {
        let latest = Step::all().max_by_key(|step| step.date(results)).filter(|step| step.date(results).is_some());
        let onward = Step::all().skip_while(|&step| Some(step) != latest);
        onward.chain(Step::all()).find(|step| step.stars(results) == 0)
    }
}
