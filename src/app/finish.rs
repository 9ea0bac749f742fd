//! The end of any exercise: its score is celebrated, recorded and reported.

use super::Sound;
use super::reducer::Turn;
use crate::course::{Finished, Task};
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

        if let Task::Variant(variant) = task {
            self.state.sitting.series.add(Finished {
                variant: variant.number(),
                result: score.outcome.into(),
                white: score.moves.white,
                black: score.moves.black,
                stars: score.stars.unwrap_or(0),
            });
        }
        if let Some(stars) = score.stars.filter(|_| task.is_listed() && !attempt.is_replay) {
            let best = Best { name: task.to_string(), stars, moves: score.moves[attempt.play.status().own_side] };
            Rc::make_mut(&mut self.state.results).add(best.clone());
            self.store(Change::Result(best));
        }
    }
}
