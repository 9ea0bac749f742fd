//! Opening the page, or a host's `load`: from options and saved data to a state.

use super::command::Command;
use super::navigation::RandomStart;
use super::options::{Opening, Options};
use super::saved::{Saved, SavedGame};
use super::{Action, Editor, Effect, Memory, Moment, Notice, PlayAction, Problem, Round, Screen, State};
use crate::core::BySide;

impl State {
    pub fn launch(query: &str, saved: Saved, storage_set_aside: bool, seed: u32) -> State {
        let options = Options::from_query(query);
        let names_game = options.names_game;
        let link = match options.opening {
            _ if !names_game => String::new(),
            Opening::Game if options.problems.is_empty() => options.plan.query(),
            // What is played after a replay or a faulty link must not take the place of the opener's own game.
            _ => query.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())).to_string(),
        };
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
        if last.game.is_in_progress() {
            self.round = last;
            return;
        }
        if !names_game {
            self.round = Round::new(last.plan, seed);
        }
        self.replaced = if last.game.moves().is_empty() { rounds.next() } else { Some(last) };
    }

    fn open(&mut self, options: Options, seed: u32) {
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

    /// What the host is told once the game takes input.
    pub fn greeting(&self) -> Vec<Effect> {
        let errors = self.problems.iter().map(|problem| self.error(problem));
        std::iter::once(Effect::Post(Notice::Ready)).chain(errors).collect()
    }

    pub(super) fn obey(&mut self, json: &str, moment: Moment, effects: &mut Vec<Effect>) {
        match Command::read(json) {
            Ok(None) => {}
            Ok(Some(Command::Load(pairs))) => self.load(pairs, moment.seed, effects),
            Ok(Some(Command::Restart)) => self.apply(Action::Restart, moment, effects),
            Ok(Some(Command::Pause)) => self.apply(Action::Play(PlayAction::Pause), moment, effects),
            Ok(Some(Command::Resume)) => self.apply(Action::Play(PlayAction::Resume), moment, effects),
            Ok(Some(Command::GetState)) => effects.push(Effect::Post(Notice::State)),
            Err(problem) => effects.push(self.error(&problem)),
        }
    }

    /// All or nothing: with one bad option the game goes on unchanged.
    fn load(&mut self, mut pairs: Vec<(String, String)>, seed: u32, effects: &mut Vec<Effect>) {
        // The last value under a name counts, and an empty one keeps what the page has.
        pairs.push(("origin".into(), String::new()));
        let options = Options::read(pairs, &self.page);
        if !options.problems.is_empty() {
            return effects.extend(options.problems.iter().map(|problem| self.error(problem)));
        }
        self.page = options.page.clone();
        self.begin(options.plan, seed, effects);
        self.open(options, seed);
    }

    fn error(&self, problem: &Problem) -> Effect {
        Effect::Post(Notice::Error { code: problem.code(), message: problem.describe(self.texts()) })
    }
}
