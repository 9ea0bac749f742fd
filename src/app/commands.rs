//! Greeting the page that embeds the game, and obeying its commands.

use super::launch::first_assignment;
use super::reducer::Turn;
use super::{Action, Arrival};
use crate::exercises::Action::Pause;
use crate::host::{Command, Notice};
use crate::link::{LOOK_OPTIONS, Link, Options, Page, Problem};

impl Turn<'_> {
    pub fn greet(&mut self) {
        self.post(Notice::Ready);
        self.speak_task();
        self.report(&self.state.problems.clone());
    }

    pub fn obey(&mut self, origin: &str, json: &str) {
        if !self.state.page.audience.includes(origin) {
            return;
        }
        match Command::read(json) {
            Ok(None) => {}
            Ok(Some(Command::Load { pairs, keeps_page })) => self.load(pairs, keeps_page, json),
            Ok(Some(Command::Style(pairs))) => self.restyle(pairs),
            Ok(Some(Command::Recording(is_recording))) => self.state.is_unrecorded = !is_recording,
            Ok(Some(Command::Restart)) => self.apply(Action::Restart),
            Ok(Some(Command::Pause)) => self.apply(Action::Play(Pause(true))),
            Ok(Some(Command::Resume)) => self.apply(Action::Play(Pause(false))),
            Ok(Some(Command::GetState)) => self.post(Notice::State),
            Err(problem) => self.report(&[problem]),
        }
    }

    /// All or nothing: with one bad option the game goes on unchanged, unless that fault `is_bearable`.
    fn load(&mut self, mut pairs: Vec<(String, String)>, keeps_page: bool, text: &str) {
        // The last value under a name counts, and an empty one keeps what the page has.
        pairs.push(("origin".into(), String::new()));
        let bare = Page { audience: self.state.page.audience.clone(), ..Page::default() };
        let options = Options::read(pairs, if keeps_page { &self.state.page } else { &bare });
        let problems = options.problems.clone();
        let is_bearable = |problem: &Problem| match problem {
            Problem::BadTask { .. } => options.course.is_listed(),
            // The element sends all its attributes each time, and one bad colour must not hold up the others for good.
            Problem::BadValue { name, .. } => !keeps_page && LOOK_OPTIONS.contains(name),
            _ => false,
        };
        if !problems.iter().all(is_bearable) {
            return self.report(&problems);
        }
        // A host that loads a link as its page opens gets what that link would give as the address.
        let (link, is_opening) = (Link::of(text, &options), self.state.is_untouched());
        let is_there = is_opening && link.name == self.state.link.name && self.state.arrival == Arrival::Returning;
        let earlier = std::mem::replace(&mut self.state.link, link).course;
        self.state.page = options.page.clone();
        if !is_there {
            // A host may lead through the variants by loading each, and then their results go on.
            if earlier.is_listed() || options.course.is_listed() {
                self.state.sitting.leave_course();
            }
            self.put_on_board(first_assignment(&self.state.link, &options, &self.state.results));
            (self.state.problems, self.state.clash) = (problems.clone(), options.clash);
            self.state.open_link(options, self.state.stored_game().filter(|_| is_opening));
        }
        self.introduce();
        self.report(&problems);
    }

    fn restyle(&mut self, pairs: Vec<(String, String)>) {
        let Options { page, problems, .. } = Options::read(pairs, &Page::default());
        let own = &mut self.state.page;
        (own.look, own.theme, own.language) = (page.look, page.theme, page.language);
        self.report(&problems);
    }

    fn report(&mut self, problems: &[Problem]) {
        for problem in problems {
            self.post(Notice::error(problem, self.state.texts()));
        }
    }
}
