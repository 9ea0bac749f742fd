//! Opening the page: from its address and the saved data to a state.

use super::{Dialog, State};
use crate::course::path::Step;
use crate::course::{Assignment, Attempt, Series, Sitting, Task};
use crate::link::{Link, Opening, Options, Page};
use crate::players::{Results, Roster};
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
        let results = if is_own { saved.results } else { Results::default() };
        let mut state = State {
            page: options.page.clone(),
            settings: saved.settings,
            roster: if is_own { saved.roster } else { Roster::default() },
            sitting: Sitting::new(Attempt::start(first_assignment(&link, &options, &results), seed)),
            results: results.into(),
            editor: None,
            dialog: None,
            problems: options.problems.clone(),
            clash: options.clash,
            has_set_aside: saved.has_set_aside,
            saving: Default::default(),
            is_unrecorded: false,
            announcement: Default::default(),
            utterance: None,
            patience: Default::default(),
            new_medal: None,
            today: 0,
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
        let (page, link, sitting, editor) =
            (self.page.clone(), self.link.clone(), self.sitting.clone(), self.editor.clone());
        let dialog = self.dialog.filter(|dialog| matches!(dialog, Dialog::Closing | Dialog::Map | Dialog::Diploma));
        Visit { page, link, sitting, editor, is_flipped: self.is_flipped, dialog }
    }

    fn return_to(&mut self, Visit { page, link, sitting, editor, is_flipped, dialog }: Visit) {
        self.dialog = dialog;
        self.page = Page { audience: self.page.audience.clone(), look: self.page.look.clone(), ..page };
        (self.link, self.sitting, self.editor, self.is_flipped) = (link, sitting, editor, is_flipped);
        self.catch_up();
    }

    /// Takes the stored results, which another tab has changed.
    pub(super) fn take_results(&mut self, results: Results) {
        self.results = results.into();
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if let Some(stored) = self.results.course(&self.link.course).filter(|stored| *stored != self.sitting.series) {
            self.sitting.adopt(stored);
        }
    }

    /// What the device held for the link when the page opened.
    pub(super) fn stored_game(&self) -> Option<Sitting> {
        self.stored_games.iter().find(|(name, _)| *name == self.link.name).map(|(_, sitting)| sitting.clone())
    }

    /// Turns an attempt that has just begun into what its link asks for.
    pub(super) fn open_link(&mut self, options: Options, earlier: Option<Sitting>) {
        let kept = kept_series(&self.link, &options, &self.results);
        match options.opening {
            Opening::Play => {}
            Opening::Map => self.dialog = Some(Dialog::Map),
            Opening::Replay(record) => {
                self.sitting.current.play.replay(record);
                if options.opens_review {
                    self.sitting.current.play.open_review();
                }
                // A learning platform hands the pupil's own game back this way.
                self.sitting.current.is_replay = !self.page.lms;
            }
            Opening::Editor(typed) => {
                let draft = self.draft.clone().filter(|_| !options.names_task);
                let editor = self.editor.insert(draft.unwrap_or_else(|| Editor::new(options.assignment)));
                if let Some(fen) = typed {
                    editor.reduce(EditorAction::Type(fen));
                }
            }
        }
        if let Some(earlier) = earlier {
            let covers = |other: Assignment| Link::is_bare(&self.link.name) || other.place.is_some();
            self.sitting.take_up(earlier, &covers);
        }
        if let Some(series) = kept {
            self.sitting.adopt(series);
        }
    }
}

/// The results with which a link's course goes on: those that the host gives, or that the device has for its list.
fn kept_series(link: &Link, options: &Options, results: &Results) -> Option<Series> {
    let given = options.stars.as_ref().map(|stars| Series::from_stars(&link.course, stars, link.own.terms.players));
    given.or_else(|| results.course(&link.course))
}

/// What a link puts on the board. A course that has been begun goes on at its first unfinished task.
pub(super) fn first_assignment(link: &Link, options: &Options, results: &Results) -> Assignment {
    let (Link { course, own, .. }, series) = (link, kept_series(link, options, results));
    if let (Opening::Map, Some(step)) = (&options.opening, Step::upcoming(results)) {
        return Assignment { task: Task::Step(step), ..*own };
    }
    let is_free = course.is_listed() || (!options.names_task && course.place_of(*own).is_some());
    let series = series.filter(|_| is_free && matches!(options.opening, Opening::Play));
    let upcoming = series.and_then(|series| series.results(course, own.terms.players).iter().position(Option::is_none));
    upcoming.and_then(|index| course.assignment_at(index + 1, own.terms)).unwrap_or(*own)
}
