//! A step, its chapter, and the order in which a child meets the steps.

use super::later_steps;
use super::{Activity, StepRecord, steps};
use crate::course::Results;
use crate::exercises::Spec;
use crate::i18n::Texts;
use crate::model::{Chapter, Idea, Line, Recency, Score};
use std::fmt;
use strum::IntoEnumIterator;

/// In an id, before the number of a fresh take.
const AGAIN: &str = "-again-";

impl Chapter {
    fn table(self) -> &'static [StepRecord] {
        match self {
            Chapter::Rook => steps::ROOK,
            Chapter::Bishop => steps::BISHOP,
            Chapter::Queen => steps::QUEEN,
            Chapter::King => steps::KING,
            Chapter::Knight => steps::KNIGHT,
            Chapter::Row => steps::ROW,
            Chapter::Room => steps::ROOM,
            Chapter::Races => steps::RACES,
            Chapter::Board => steps::BOARD,
            Chapter::Real => steps::REAL,
            Chapter::Capture => later_steps::CAPTURE,
            Chapter::Pawn => later_steps::PAWN,
        }
    }

    /// Those on the map.
    pub fn steps(self) -> impl Iterator<Item = Step> {
        self.steps_with_cut().filter(|step| step.is_on_map())
    }

    pub(super) fn steps_with_cut(self) -> impl Iterator<Item = Step> {
        self.table().iter().map(Step::of)
    }

    /// The short way to its medal, for a child who knows it all already.
    pub fn test(self) -> Step {
        Step::of(&steps::TESTS[self as usize])
    }

    /// A test that has been tried comes in another take, so that its answers can't be learnt by heart.
    pub fn fresh_test(self, results: &Results) -> Step {
        let test = self.test();
        if test.stars(results) == 0 { test } else { Step { take: results.next_number(), ..test } }
    }

    pub fn is_before_diploma(self) -> bool {
        self as u8 <= Chapter::Real as u8
    }

    pub fn first_step(self) -> Step {
        Step::of(&self.table()[0])
    }
}

/// As text, it is its task's id.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    record: &'static StepRecord,
    /// 0 is the step as it is written, and any other a fresh one like it. All share one slot and one result.
    take: u32,
}

impl PartialEq for Step {
    fn eq(&self, other: &Step) -> bool {
        (self.id(), self.take) == (other.id(), other.take)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.id())?;
        if self.is_fresh_take() { write!(out, "{AGAIN}{}", self.take) } else { Ok(()) }
    }
}

impl Step {
    pub const FIRST: Step = Step::of(&steps::ROOK[0]);
    /// The one that wins it.
    pub const DIPLOMA: Step = Step::of(&steps::REAL[steps::REAL.len() - 1]);
    pub const LAST: Step = Step::of(&later_steps::PAWN[later_steps::PAWN.len() - 1]);

    const fn of(record: &'static StepRecord) -> Step {
        Step { record, take: 0 }
    }

    /// Those of the map, in its order.
    pub fn all() -> impl Iterator<Item = Step> {
        Step::known().filter(|step| step.is_on_map())
    }

    /// All that an id can name: each chapter's test, and then its steps, with those that have left the map.
    pub fn known() -> impl Iterator<Item = Step> {
        Chapter::iter().flat_map(|chapter| [chapter.test()].into_iter().chain(chapter.steps_with_cut()))
    }

    pub fn from_id(id: &str) -> Option<Step> {
        let (id, take) = id.split_once(AGAIN).unwrap_or((id, "0"));
        Some(Step { take: take.parse().ok()?, ..Step::known().find(|step| step.id() == id)? })
    }

    pub fn of_lesson(number: usize) -> Option<Step> {
        let mut lessons = Step::known().chain(steps::LESSONS_ONLY.iter().map(Step::of));
        lessons.find(|step| step.activity().lesson() == Some(number))
    }

    /// The same for every take.
    pub fn id(self) -> &'static str {
        self.record.id
    }

    pub fn activity(self) -> Activity {
        self.record.activity
    }

    pub fn spec(self) -> Spec {
        let written = self.activity().spec();
        if self.is_fresh_take() { written.variation(self.take) } else { written }
    }

    /// A written sentence may name a square, or a piece that is in the way, which a fresh take has moved.
    pub fn brief(self) -> Option<Line> {
        let is_moved = self.is_fresh_take() && self.activity().is_race();
        if is_moved { Some(Line::Idea(Idea::BringHome)) } else { self.activity().brief() }
    }

    pub fn again(self) -> Step {
        Step { take: self.take.wrapping_add(1), ..self }
    }

    pub fn is_fresh_take(self) -> bool {
        self.take > 0
    }

    pub fn is_test(self) -> bool {
        self.id().ends_with("-test")
    }

    fn is_on_map(self) -> bool {
        !self.is_test() && !steps::CUT.contains(&self.id())
    }

    pub fn chapter(self) -> Option<Chapter> {
        let is_own = |step: Step| step.id() == self.id();
        Chapter::iter().find(|chapter| is_own(chapter.test()) || chapter.steps_with_cut().any(is_own))
    }

    /// Its chapter, and the number in its id.
    pub fn name(self, texts: &Texts) -> String {
        let chapter = self.chapter().map_or("", texts.path.chapter);
        match self.id().rsplit_once('-') {
            Some((_, number)) if !self.is_test() => format!("{chapter} {number}"),
            _ => format!("{chapter} · {}", texts.path.test),
        }
    }

    /// Those of the map that come after it.
    fn later(self) -> impl Iterator<Item = Step> {
        Step::known().skip_while(move |other| other.id() != self.id()).skip(1).filter(|step| step.is_on_map())
    }

    /// A test that is passed leads to the next chapter's, but never past the step that wins the diploma.
    pub fn following(self, results: &Results) -> Option<Step> {
        match self.chapter().filter(|chapter| self.is_test() && chapter.is_won(results)) {
            Some(won) => {
                let to_win = Chapter::iter().skip(won as usize).find(|chapter| !chapter.is_won(results));
                let passes_diploma = won.is_before_diploma() && !to_win.is_some_and(Chapter::is_before_diploma);
                if passes_diploma { Some(Step::DIPLOMA) } else { to_win.map(|chapter| chapter.fresh_test(results)) }
            }
            None => self.later().next(),
        }
    }

    pub fn stars(self, results: &Results) -> u8 {
        results.best_at(self.id()).map_or(0, Score::star_count)
    }

    pub(super) fn recency(self, results: &Results) -> Option<Recency> {
        results.best_at(self.id())?.recency()
    }

    /// Whether the player has yet to finish any step that is done with the same sort of press.
    pub fn is_new_to(self, results: &Results) -> bool {
        Step::known().filter(|it| it.activity().is_done_like(self.activity())).all(|like| like.stars(results) == 0)
    }

    /// The first unfinished step after the one last finished, so that a child who has skipped ahead goes on from there.
    pub fn upcoming(results: &Results) -> Option<Step> {
        let latest = Step::known().max_by_key(|step| step.recency(results)).filter(|it| it.recency(results).is_some());
        let mut onward = latest.into_iter().flat_map(Step::later).chain(Step::all());
        onward.find(|step| step.is_left(results))
    }

    pub fn after_diploma(results: &Results) -> Option<Step> {
        Step::DIPLOMA.later().find(|step| step.is_left(results))
    }

    /// A chapter whose medal is won has none left, but for the step that wins the diploma.
    fn is_left(self, results: &Results) -> bool {
        self.stars(results) == 0 && (self == Step::DIPLOMA || !self.chapter().is_some_and(|it| it.is_won(results)))
    }
}
