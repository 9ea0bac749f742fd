//! Opening the page: from options and saved data to a state.

use super::navigation::RandomStart;
use super::options::{Opening, Options};
use super::saved::{Saved, SavedGame};
use super::{Editor, Memory, Round, Screen, State};
use crate::core::BySide;

impl State {
    pub fn launch(query: &str, saved: Saved, storage_set_aside: bool, seed: u32) -> State {
        let options = Options::from_query(query);
        let names_game = options.names_game;
        let mut link = match options.opening {
            _ if !names_game => String::new(),
            Opening::Game if options.problems.is_empty() => options.plan.query(),
            // What is played after a replay or a faulty link must not take the place of the opener's own game.
            _ => query.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())).to_string(),
        };
        // A game in a site's frame is not the one that a child has open on the game's own page.
        if options.page.embed {
            link += "&embed=1";
        }
        let mut state = State {
            page: options.page.clone(),
            settings: saved.settings.clone(),
            results: if options.page.lms { Default::default() } else { saved.results.clone() },
            screen: Screen::Game,
            round: Round::new(options.plan, seed),
            replaced: None,
            series: Default::default(),
            dialog: None,
            problems: options.problems.clone(),
            storage_set_aside,
            remark: None,
            announcement: Default::default(),
            known: Default::default(),
            printing: false,
            flipped: false,
            hidden: false,
            link,
            random: RandomStart::new(seed),
        };
        if let Some(game) = saved.game_of(&state.link).filter(|_| !state.page.lms) {
            match options.opening {
                Opening::Game => state.restore(game, names_game, seed),
                _ => {
                    state.replaced = game.rounds.first().and_then(|it| it.open()).filter(|it| it.game.is_in_progress())
                }
            }
        }
        state.open(options, seed);
        state
    }

    /// Goes on with a game in progress. Otherwise a link opens what it names, and a bare address what was last chosen.
    fn restore(&mut self, saved: &SavedGame, names_game: bool, seed: u32) {
        self.series = saved.series.clone();
        let mut rounds = saved.rounds.iter().filter_map(|round| round.open());
        let Some(last) = rounds.next() else { return };
        if last.is_touched() && last.game.is_in_progress() {
            self.round = last;
            return;
        }
        if !names_game {
            self.round = Round::new(last.plan, seed);
        }
        self.replaced = if last.is_touched() { Some(last) } else { rounds.next() };
    }

    pub(super) fn open(&mut self, options: Options, seed: u32) {
        match options.opening {
            Opening::Game => {}
            Opening::Replay(record) => {
                self.round = Round::resume(options.plan, record, BySide::default(), seed);
                // A learning platform hands the pupil's own game back this way.
                self.round.is_replay = !self.page.lms;
            }
            Opening::Memory => {
                self.screen = Screen::Memory(Memory::new(options.names_side.then_some(options.plan.side)))
            }
            Opening::Editor => self.screen = Screen::Editor(Editor::new(options.plan)),
        }
    }
}
