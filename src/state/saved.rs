//! The stored format. Changing its shape needs a new `VERSION`, a migration in `Saved::read` and a sample in the tests.

use super::options::Options;
use super::record::{self, Record};
use super::results::Best;
use super::{Results, Round, Series, Setting, Settings, Start};
use crate::core::BySide;
use serde::{Deserialize, Serialize};

const VERSION: usize = 1;

/// Each link keeps a game of its own. Past this many, the one played longest ago is dropped, but never that of the
/// bare address: a teacher may open a whole class's links.
const MOST_GAMES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    version: usize,
    pub settings: Settings,
    pub results: Results,
    /// The one played last comes last.
    games: Vec<SavedGame>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub link: String,
    /// The game on the board, then the one that it replaced, if any.
    pub rounds: Vec<SavedRound>,
    pub series: Series,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRound {
    /// The plan, as in a link.
    options: String,
    random: bool,
    moves: String,
    help: String,
    out_of_time: bool,
    white_ms: u64,
    black_ms: u64,
    seed: u32,
}

/// One change to the stored data. It is applied to what is stored at that moment, so tabs don't undo each other's.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Setting(Setting),
    Result(Best),
    Game(SavedGame),
    NewPlayer,
}

impl Default for Saved {
    fn default() -> Saved {
        Saved { version: VERSION, settings: Settings::default(), results: Results::default(), games: Vec::new() }
    }
}

impl Saved {
    /// `None` for text that is corrupt, breaks the rules or comes from a newer version.
    pub fn read(text: &str) -> Option<Saved> {
        let saved: Saved = super::json::read(text)?;
        let games_are_legal = saved.games.iter().flat_map(|game| &game.rounds).all(|round| round.open().is_some());
        (saved.version == VERSION && saved.results.are_possible() && games_are_legal).then_some(saved)
    }

    pub fn game_of(&self, link: &str) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.link == link)
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Setting(setting) => self.settings.apply(setting),
            Change::Result(result) => self.results.add(result),
            Change::Game(game) => {
                self.games.retain(|other| other.link != game.link);
                let oldest = self.games.iter().position(|other| !other.link.is_empty());
                if let Some(oldest) = oldest.filter(|_| self.games.len() >= MOST_GAMES) {
                    self.games.remove(oldest);
                }
                self.games.push(game);
            }
            Change::NewPlayer => (self.results, self.games) = Default::default(),
        }
    }
}

impl SavedRound {
    pub fn of(round: &Round) -> SavedRound {
        SavedRound {
            options: round.plan.query(),
            random: matches!(round.plan.start, Start::Random(_)),
            moves: record::write_moves(round.game.moves()),
            help: record::write_help(round.help),
            out_of_time: round.game.out_of_time().is_some(),
            white_ms: round.clock.used().white,
            black_ms: round.clock.used().black,
            seed: round.seed,
        }
    }

    /// Replays the game through the rules.
    pub fn open(&self) -> Option<Round> {
        let Options { mut plan, problems, .. } = Options::from_query(&self.options);
        if self.random {
            plan.start = Start::Random(plan.start.position());
        }
        let record = Record::read(&plan, &self.moves, usize::MAX, record::read_help(&self.help)?, self.out_of_time);
        let used = BySide { white: self.white_ms, black: self.black_ms };
        Some(Round::resume(plan, record.ok().filter(|_| problems.is_empty())?, used, self.seed))
    }
}
