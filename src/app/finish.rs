//! The end of any exercise: its score is celebrated, recorded and reported.

use super::Sound;
use super::reducer::Update;
use super::state::Saving;
use crate::core::Outcome;
use crate::course::{Attempt, Run, Task, path};
use crate::formats::host::Notice;
use crate::formats::storage::Change;
use crate::model::{Chapter, Players, Score};
use std::rc::Rc;

impl Update<'_> {
    pub fn finish_if_ended(&mut self) {
        let Some(score) = self.state.attempt().play.score() else { return };
        let (attempt, texts) = (self.state.attempt().clone(), self.state.texts());
        self.sound(Sound::Finish);
        self.post(Notice::finish(&score));
        self.feedback.announce_and_speak(attempt.play.summary(texts));
        self.state.patience.renew();
        if let Some(stars) = score.stars {
            self.feedback.announce((texts.chess.stars)(stars));
        }
        if !attempt.assignment.is_replay {
            let (date, number) = (Some(self.moment.date), self.state.results.next_number());
            let score = Score { slips: attempt.slips.clone(), date, number, ..score };
            self.add_to_course(&attempt, score.clone());
            let (chapter, stars) = (attempt.assignment.task.chapter(), score.star_count());
            if path::earns_diploma(attempt.assignment.task, &score) {
                self.keep_best(path::EARNED_DIPLOMA.into(), Score::solved(stars, false));
            }
            let had_medal = self.keep_medal(chapter);
            self.add_to_bests(attempt.assignment.task, score);
            self.state.new_medal = chapter.filter(|_| self.keep_medal(chapter) && !had_medal);
            if self.state.is_walking_path() {
                self.state.play_time.end_step(stars);
            }
            for news in self.state.news() {
                self.feedback.announce_and_speak(texts.say(news));
            }
        }
    }

    /// Stores the chapter's medal if that is won, and says whether it is.
    fn keep_medal(&mut self, chapter: Option<Chapter>) -> bool {
        let Some(id) = chapter.filter(|it| it.is_won(&self.state.results)).map(Chapter::medal_id) else { return false };
        if self.state.results.best_at(&id).is_none() {
            self.keep_best(id, Score::solved(3, false));
        }
        true
    }

    fn keep_best(&mut self, id: String, score: Score) {
        Rc::make_mut(&mut self.state.results).add_best(&id, score.clone());
        self.store(Change::Result(id, score));
    }

    fn add_to_course(&mut self, attempt: &Attempt, score: Score) {
        let before = self.state.progress();
        // A learning platform keeps only a lone child's stars, so there a task that won none has yet to be done.
        let counts = !self.state.page.lms || score.stars.is_some() || score.players == Players::Duel;
        let Some(place) = before.place().filter(|_| counts) else { return };
        let has_run_out = score.outcome == Outcome::Unsolved;
        let transcript = attempt.assignment.place.and(attempt.play.race()).map(|race| race.record().into());
        self.keep_run(self.state.run().with(vec![(place, Score { transcript, ..score })]));
        let after = self.state.progress();
        if after.is_complete() && !before.is_complete() {
            self.post(Notice::complete(&after));
            if !has_run_out {
                self.feedback.announce(self.state.texts().course.complete);
            }
        }
    }

    pub fn keep_run(&mut self, run: Run) {
        let id = run.course.id(self.state.session.game().terms.players);
        Rc::make_mut(&mut self.state.results).add_run(&id, run.clone());
        self.store(Change::Run(id, run.into()));
    }

    fn add_to_bests(&mut self, task: Task, mut score: Score) {
        if score.stars.is_none() {
            return;
        }
        // What takes help in a drill is not mended yet.
        if let (Task::Practice(drill), true) = (task, score.is_assisted) {
            score.slips.extend(Some(drill.subject).filter(|subject| !score.slips.contains(subject)));
        }
        if task.is_named() {
            self.keep_best(task.result_id(), score);
        }
        if self.state.saving == Saving::FailsQuietly {
            self.state.saving = Saving::Fails;
        }
    }
}
