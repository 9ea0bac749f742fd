//! The end of a game or of the memory test: it is celebrated, recorded and reported.

use super::results::{Best, Finished};
use super::saved::Change;
use super::{Effect, Memory, Notice, Screen, Sound, Start, State, outcome_sentences};

impl State {
    /// Celebrates, records and reports the end of a game, once.
    pub(super) fn report_finish(&mut self, effects: &mut Vec<Effect>) {
        let round = &self.round;
        let Some(outcome) = round.game.outcome().filter(|_| !round.is_reported) else { return };
        let Ok(par) = round.pars(&self.known) else { return };
        let (stars, counts) = (round.stars(&self.known), round.game.counts());
        let (assisted, seconds) = (round.is_assisted(), round.clock.seconds_played());
        effects.push(Effect::Play(Sound::Finish));
        effects.push(Effect::Post(Notice::Finish { par, stars, assisted, seconds }));

        let (headline, reason) = outcome_sentences(round, outcome, self.texts());
        let last_move = if round.game.out_of_time().is_some() { "" } else { &self.announcement.text };
        let stars_won = stars.map(|stars| self.texts().stars(stars)).unwrap_or_default();
        let sentence = format!("{last_move} {headline} {reason} {stars_won}");

        if let Start::Variant(variant) = round.plan.start {
            let (variant, result, stars) = (variant.number(), outcome.code().into(), stars.unwrap_or(0));
            self.series.add(Finished { variant, result, white: counts.white, black: counts.black, stars });
        }
        let name = round.plan.start.result_name().filter(|_| !round.is_replay);
        if let (Some(name), Some(stars), Some(side)) = (name, stars, round.plan.child()) {
            self.record(Best { name, stars, moves: counts[side] }, effects);
        }
        (self.round.is_reported, self.remark) = (true, None);
        self.announce(sentence.trim().into());
    }

    pub(super) fn check_memory(&mut self, effects: &mut Vec<Effect>) {
        let texts = self.texts();
        let Screen::Memory(memory) = &mut self.screen else { return };
        memory.check();
        let (stars, moves) = (memory.stars(), memory.board.setup.pieces().count());
        let mut sentences: Vec<String> = memory.mistakes().into_iter().map(|mistake| texts.mistake(mistake)).collect();
        sentences.push(memory.instruction(texts));
        sentences.extend(stars.map(|stars| texts.stars(stars)));
        self.announce(sentences.join(" "));
        self.remark = None;
        let Some(stars) = stars else { return effects.push(Effect::Play(Sound::Refusal)) };
        self.record(Best { name: Memory::RESULT_NAME.into(), stars, moves }, effects);
        effects.push(Effect::Play(Sound::Finish));
        let (par, assisted, seconds) = Default::default();
        effects.push(Effect::Post(Notice::Finish { par, stars: Some(stars), assisted, seconds }));
    }

    fn record(&mut self, result: Best, effects: &mut Vec<Effect>) {
        self.results.add(result.clone());
        effects.push(Effect::Store(Change::Result(result)));
    }
}
