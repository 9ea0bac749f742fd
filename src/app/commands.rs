//! Greeting the page that embeds the game, and obeying its commands.

use super::Action;
use super::reducer::Turn;
use crate::exercises::Action::Pause;
use crate::host::{Command, Notice};
use crate::link::{Options, Problem};

impl Turn<'_> {
    pub fn greet(&mut self) {
        self.post(Notice::Ready);
        self.report(&self.state.problems.clone());
    }

    pub fn obey(&mut self, origin: &str, json: &str) {
        if !self.state.page.audience.includes(origin) {
            return;
        }
        match Command::read(json) {
            Ok(None) => {}
            Ok(Some(Command::Load(pairs))) => self.load(pairs),
            Ok(Some(Command::Restart)) => self.apply(Action::Restart),
            Ok(Some(Command::Pause)) => self.apply(Action::Play(Pause(true))),
            Ok(Some(Command::Resume)) => self.apply(Action::Play(Pause(false))),
            Ok(Some(Command::GetState)) => self.post(Notice::State),
            Err(problem) => self.report(&[problem]),
        }
    }

    /// All or nothing: with one bad option the game goes on unchanged.
    fn load(&mut self, mut pairs: Vec<(String, String)>) {
        // The last value under a name counts, and an empty one keeps what the page has.
        pairs.push(("origin".into(), String::new()));
        let options = Options::read(pairs, &self.state.page);
        if !options.problems.is_empty() {
            return self.report(&options.problems);
        }
        self.state.page = options.page;
        self.begin(options.assignment);
        self.state.apply_opening(options.opening);
    }

    fn report(&mut self, problems: &[Problem]) {
        for problem in problems {
            self.post(Notice::error(problem, self.state.texts()));
        }
    }
}
