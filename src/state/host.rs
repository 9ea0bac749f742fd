//! Greeting the page that embeds the game, and obeying its commands.

use super::command::Command;
use super::options::Options;
use super::{Action, Effect, Moment, Notice, PlayAction, Problem, State};

impl State {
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
