//! Opening the page: from its address and the saved data to a state.

use super::{Dialog, State};
use crate::course::{Attempt, Sitting};
use crate::link::{Link, Opening, Options, Page};
use crate::storage::{Saved, Visit};
use crate::teacher::{Editor, EditorAction};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The link gives its own task.
    ByLink,
    /// By a reload, or by Back or Forward: the page is as it was left.
    Returning,
}

impl State {
    pub fn launch(query: &str, arrival: Arrival, saved: Saved, seed: u32) -> State {
        let options = Options::from_query(query);
        let link = Link::of(query, &options);
        // A learning platform keeps the progress, and pupils who share a device must not meet each other's.
        let is_own = !options.page.lms;
        let mut state = State {
            page: options.page.clone(),
            settings: saved.settings,
            results: if is_own { saved.results.into() } else { Default::default() },
            sitting: Sitting::new(Attempt::start(options.assignment, seed)),
            editor: None,
            dialog: None,
            problems: options.problems.clone(),
            clash: options.clash,
            has_set_aside: saved.has_set_aside,
            saving: Default::default(),
            announcement: Default::default(),
            is_printing: false,
            link,
            arrival,
            draft: saved.draft,
            stored_games: if is_own { saved.games.into() } else { Default::default() },
            is_flipped: false,
            is_hidden: false,
            kept: Default::default(),
        };
        match saved.visit.filter(|_| is_own) {
            Some(visit) if arrival == Arrival::Returning => state.return_to(visit),
            _ => state.open_link(options, state.stored_game()),
        }
        state.kept = serde_json::json!(state.visit()).into();
        state
    }

    pub(super) fn visit(&self) -> Visit {
        let State { page, link, sitting, editor, is_flipped, .. } = self.clone();
        Visit { page, link, sitting, editor, is_flipped, shows_results: self.dialog == Some(Dialog::Closing) }
    }

    fn return_to(&mut self, Visit { page, link, sitting, editor, is_flipped, shows_results }: Visit) {
        self.dialog = shows_results.then_some(Dialog::Closing);
        self.page = Page { audience: self.page.audience.clone(), ..page };
        (self.link, self.sitting, self.editor, self.is_flipped) = (link, sitting, editor, is_flipped);
    }

    /// What the device held for the link when the page opened.
    pub(super) fn stored_game(&self) -> Option<Sitting> {
        self.stored_games.iter().find(|(name, _)| *name == self.link.name).map(|(_, sitting)| sitting.clone())
    }

    /// Turns an attempt that has just begun into what its link asks for.
    pub(super) fn open_link(&mut self, options: Options, earlier: Option<Sitting>) {
        match options.opening {
            Opening::Play => {}
            Opening::Replay(record) => {
                self.sitting.current.play.replay(record);
                // A learning platform hands the pupil's own game back this way.
                self.sitting.current.is_replay = !self.page.lms;
            }
            Opening::Editor(typed) => {
                let draft = self.draft.clone().filter(|_| !options.names_task);
                let editor = self.editor.insert(draft.unwrap_or_else(|| Editor::new(options.assignment)));
                typed.into_iter().for_each(|fen| editor.reduce(EditorAction::Type(fen)));
            }
        }
        if let Some(earlier) = earlier {
            self.sitting.take_up(earlier, Link::is_bare(&self.link.name));
        }
    }
}
