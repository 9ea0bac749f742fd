//! What the guide shows, offers and says on the path, besides the step itself.

use super::{Dialog, State};
use crate::course::path::Step;
use crate::course::{Assignment, Attempt, Next, Task};
use crate::model::{Line, Phrase, Route};

impl State {
    fn step_on_path(&self) -> Option<Step> {
        self.attempt().assignment.task.step().filter(|_| self.is_walking_path() && self.editor.is_none())
    }

    /// The moves to show over the board: a new idea until the first press, and then a reminder for a child who waits.
    pub fn routes(&self) -> Vec<Route> {
        let attempt = self.attempt();
        match attempt.assignment.task.step() {
            _ if self.dialog.is_some() => Vec::new(),
            _ if self.is_nudging() => attempt.play.nudge(),
            Some(step) if !self.patience.has_pressed && !attempt.is_touched() => step.demonstration(),
            _ => Vec::new(),
        }
    }

    /// A chapter opens with its test, for a child who knows it already.
    pub fn offered_test(&self) -> Option<Step> {
        let step = self.step_on_path().filter(|_| !self.attempt().is_touched())?;
        let chapter = step.chapter().filter(|it| it.first_step() == step && !it.is_won(&self.results))?;
        Some(chapter.fresh_test(&self.results))
    }

    /// Whether the step on the board was finished with help, and has stars left to win.
    pub fn offers_again(&self) -> bool {
        let was_helped = self.attempt().play.score().is_some_and(|score| score.is_assisted);
        was_helped && self.step_on_path().is_some_and(|step| !step.is_test() && step.stars(&self.results) < 3)
    }

    /// What the guide adds to a result.
    pub fn news(&self) -> Vec<Phrase> {
        let test = self.step_on_path().filter(|step| step.is_test());
        let has_missed_test = test.and_then(Step::chapter).is_some_and(|chapter| !chapter.is_won(&self.results));
        let advice = [
            (self.step_on_path().is_some_and(|step| step.following(&self.results).is_none()), Phrase::PathEnds),
            (self.play_time.farewell.is_some(), Phrase::Goodbye),
            (self.progress().lacks_diploma(), Phrase::NoDiplomaYet),
            (has_missed_test, Phrase::TestMissed),
            (self.offers_again(), Phrase::OfferAgain),
        ];
        let advice = advice.into_iter().find_map(|(holds, phrase)| holds.then_some(phrase));
        self.new_medal.map(|_| Phrase::MedalWon).into_iter().chain(advice).collect()
    }

    /// What the guide will say first at this step and at the next. `None` for a child who is not being taught.
    pub fn lines_ahead(&self) -> Option<Vec<Line>> {
        if !self.settings.sound || !(self.is_guided() || self.dialog == Some(Dialog::Map)) {
            return None;
        }
        let own = self.attempt().assignment;
        let [first, next] = match (self.dialog, self.next()) {
            (Some(Dialog::Map), _) => [Step::upcoming(&self.results).map(Task::Step), None],
            (_, Next::Task(next)) => [Some(own.task), Some(next)],
            (_, Next::Place(place)) => [Some(own.task), self.session.assignment_at(place).map(|next| next.task)],
            _ => [Some(own.task), None],
        };
        let question = |task| Attempt::start(Assignment { task, ..own }, 0).play.summary(self.texts()).lines;
        let opening = |task: Task| task.brief().map_or_else(|| question(task), |brief| vec![brief]);
        Some(first.into_iter().chain(next).flat_map(opening).collect())
    }
}
