//! The stored format. Changing its shape needs a new `VERSION`, a migration in `Saved::read` and a sample in the tests.

use crate::app::{Setting, Settings};
use crate::course::{Attempt, Series, Sitting, Task};
use crate::link::{Options, Query};
use crate::players::{Best, Results};
use serde::{Deserialize, Serialize};
use serde_json::Value;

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
    link: String,
    /// The game on the board, then the one that it replaced, if any. Each is what its exercise saves, with `options`
    /// as in a link, and whether its start was `random`.
    rounds: Vec<Value>,
    pub series: Series,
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
        let saved: Saved = serde_json::from_str(text).ok()?;
        let games_are_legal = saved.games.iter().all(|game| game.attempts().count() == game.rounds.len());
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

impl SavedGame {
    /// This format holds positions only, and only the player's own.
    pub fn of(link: &str, sitting: &Sitting) -> SavedGame {
        let is_kept = |attempt: &&Attempt| !attempt.is_replay && attempt.assignment.task.position().is_some();
        let round = |Attempt { assignment, play, .. }: &Attempt| {
            let mut round = play.save();
            round["options"] = Query::of(*assignment).to_string().into();
            round["random"] = matches!(assignment.task, Task::Random(_)).into();
            round
        };
        let rounds = sitting.game().into_iter().chain(&sitting.replaced).filter(is_kept).map(round).collect();
        SavedGame { link: link.into(), rounds, series: sitting.series.clone() }
    }

    /// Replays each round through the rules.
    pub fn attempts(&self) -> impl Iterator<Item = Attempt> {
        self.rounds.iter().filter_map(|round| {
            let Options { mut assignment, problems, .. } = Options::from_query(round["options"].as_str()?);
            if round["random"].as_bool()? {
                assignment.task = Task::Random(assignment.task.position()?);
            }
            Attempt::resume(assignment, round.clone()).filter(|_| problems.is_empty())
        })
    }
}
