//! The end of any exercise: its score is celebrated, recorded and reported.

use super::Sound;
use super::reducer::Turn;
use super::state::Saving;
use crate::course::{Finished, Task};
use crate::exercises::Players;
use crate::host::Notice;
use crate::players::Best;
use crate::storage::Change;
use std::rc::Rc;

impl Turn<'_> {
    pub fn finish_if_ended(&mut self) {
        let attempt = self.state.attempt().clone();
        let Some(score) = attempt.play.score() else { return };
        let (task, texts) = (attempt.assignment.task, self.state.texts());
        self.sound(Sound::Finish);
        self.post(Notice::finish(score));
        self.feedback.say(attempt.play.summary(texts));
        score.stars.into_iter().for_each(|stars| self.feedback.say((texts.chess.stars)(stars)));

        let status = attempt.play.status();
        if matches!(task, Task::Variant(_)) && !attempt.is_replay {
            self.state.sitting.current.series.add(Finished {
                task: task.to_string(),
                players: status.players,
                child: (status.players != Players::Duel).then_some(status.own_side),
                result: score.outcome.into(),
                on_time: score.outcome.is_on_time(),
                white: score.moves.white,
                black: score.moves.black,
                stars: score.stars.unwrap_or(0),
            });
        }
        if let Some(stars) = score.stars.filter(|_| task.is_listed() && !attempt.is_replay) {
            let (moves, date) = (score.moves[status.own_side], Some(self.moment.date));
            let best = Best { stars, moves, date, slips: attempt.slips };
            Rc::make_mut(&mut self.state.results).add(&task.to_string(), best.clone());
            self.store(Change::Result(task.to_string(), best));
            if self.state.saving == Saving::FailsQuietly {
                self.state.saving = Saving::Fails;
            }
        }
    }
}
