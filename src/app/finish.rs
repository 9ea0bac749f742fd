//! The end of any exercise: its score is celebrated, recorded and reported.

use super::reducer::Turn;
use super::state::Saving;
use super::{Sound, State};
use crate::course::{Attempt, Finished, Task};
use crate::exercises::{Players, Score};
use crate::host::Notice;
use crate::players::Best;
use crate::storage::Change;
use std::rc::Rc;

impl Turn<'_> {
    pub fn finish_if_ended(&mut self) {
        let Some(score) = self.state.attempt().play.score() else { return };
        let (attempt, texts) = (self.state.attempt().clone(), self.state.texts());
        self.sound(Sound::Finish);
        self.post(Notice::finish(score));
        self.feedback.announce_and_speak(attempt.play.summary(texts));
        self.state.patience.renew();
        if let Some(stars) = score.stars {
            self.feedback.announce((texts.chess.stars)(stars));
        }
        if !attempt.is_replay {
            self.add_to_course(&attempt, score);
            let chapter = attempt.assignment.task.step().map(|step| step.chapter);
            let to_win = chapter.filter(|chapter| !chapter.is_won(&self.state.results));
            self.add_to_bests(attempt, score);
            self.state.new_medal = to_win.filter(|chapter| chapter.is_won(&self.state.results));
            if self.state.new_medal.is_some() {
                self.feedback.announce_and_speak(texts.path.medal_won);
            }
        }
    }

    fn add_to_course(&mut self, attempt: &Attempt, score: Score) {
        let (before, State { link, sitting, page, .. }) = (self.state.progress(), &mut *self.state);
        // A learning platform keeps only a lone child's stars, so there a task that won none has yet to be done.
        let counts = !page.lms || score.stars.is_some() || attempt.play.status().players == Players::Duel;
        let Some(place) = before.place().filter(|_| counts) else { return };
        sitting.series.add(&link.course, Finished::new(attempt, place, score));
        let after = self.state.progress();
        if after.is_complete() && !before.is_complete() {
            self.post(Notice::complete(&after));
            self.feedback.announce(self.state.texts().course.complete);
        }
    }

    fn add_to_bests(&mut self, Attempt { assignment, play, mut slips, .. }: Attempt, score: Score) {
        let Some(stars) = score.stars else { return };
        // What takes help in a drill is not mended yet.
        if let (Task::Practice(drill), true) = (assignment.task, score.is_assisted) {
            slips.extend(Some(drill.subject).filter(|subject| !slips.contains(subject)));
        }
        if assignment.task.is_named() {
            let (id, moves) = (assignment.task.result_id(), score.moves[play.status().own_side]);
            let best = Best { stars, moves, date: Some(self.moment.date), slips };
            Rc::make_mut(&mut self.state.results).add(&id, best.clone());
            self.store(Change::Result(id, best));
        }
        if self.state.saving == Saving::FailsQuietly {
            self.state.saving = Saving::Fails;
        }
    }
}
