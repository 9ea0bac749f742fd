//! A race as it is stored. Opening one replays it through the rules.

use super::{Race, Spec};
use crate::core::{BySide, Clock, Millis};
use crate::exercises::{Exercise, Help, Record, Terms};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Saved {
    moves: String,
    help: String,
    out_of_time: bool,
    white_ms: Millis,
    black_ms: Millis,
    seed: u32,
}

impl Saved {
    pub fn of(race: &Race) -> Saved {
        let record = Record { game: race.game.clone(), help: race.help };
        let used = if race.is_timed() { race.clock.used() } else { race.used_at_last_move };
        Saved {
            moves: record.moves_text(),
            help: record.help_text(),
            out_of_time: race.game.out_of_time().is_some(),
            white_ms: used.white,
            black_ms: used.black,
            seed: race.seed,
        }
    }

    pub fn open(self, spec: Spec, terms: Terms) -> Option<Race> {
        let used = BySide { white: self.white_ms, black: self.black_ms };
        let clock = Clock::new(terms.seconds, used);
        let mut race = Race { clock, used_at_last_move: used, ..Race::start(spec, terms, self.seed) };
        let (moves, help) = (Record::read_moves(&self.moves).ok()?, Help::read(&self.help)?);
        race.replay(Record::replay(race.game.start(), &moves, help, self.out_of_time).ok()?);
        Some(race)
    }
}
