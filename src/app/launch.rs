//! Opening the page or a link: from its options and the stored data to a state.

use super::tools::{Editor, EditorAction};
use super::{Dialog, State};
use crate::course::{Assignment, Attempt, Results, Session, Task};
use crate::formats::link::{Opening, Options, PageOptions};
use crate::formats::storage::{DeviceData, Visit};
use crate::model::Score;

impl State {
    /// With a `visit`, the page comes back as it was left.
    pub fn launch(query: &str, options: Options, data: DeviceData, visit: Option<Visit>, seed: u32) -> State {
        // A learning platform keeps the progress, and pupils who share a device must not meet each other's.
        let own = |data: &DeviceData| DeviceData { settings: data.settings.clone(), ..DeviceData::default() };
        let mut data = if options.page.lms { own(&data) } else { data };
        take_hosts_stars(&mut data.results, &options);
        let returning = visit.and_then(|visit| Some((Attempt::resume(visit.attempt.clone())?, visit)));
        let (session, visit) = match returning {
            Some((attempt, it)) => (
                Session::restore(it.link.clone(), it.bookmark.clone(), data.slots, attempt, it.revision, seed),
                Some(it),
            ),
            None => (Session::begin(options.link(query), &data.bookmarks, data.slots, &data.results, seed), None),
        };
        let mut state = State {
            page: options.page.clone(),
            settings: data.settings,
            roster: data.roster,
            session,
            results: data.results.into(),
            editor: None,
            dialog: None,
            problems: options.problems.clone(),
            clash: options.clash,
            has_set_aside: data.has_set_aside,
            saving: Default::default(),
            lapse: None,
            known_problems: options.problems.clone(),
            has_left_address: false,
            announcement: Default::default(),
            utterance: None,
            patience: Default::default(),
            new_medal: None,
            play_time: Default::default(),
            today: 0,

            has_returned: visit.is_some(),
            draft: data.draft,
            bookmarks: data.bookmarks.into(),
            is_flipped: false,
            is_hidden: false,
            last_visit: None,
        };
        match visit {
            Some(visit) => state.return_to(visit),
            None => state.finish_opening(options, seed),
        }
        state
    }

    fn return_to(&mut self, Visit { page, editor, is_flipped, dialog, .. }: Visit) {
        // The address gives the language and the theme again, unless the player has chosen others since.
        let (language, theme) = (page.language.and(self.page.language), page.theme.and(self.page.theme));
        let PageOptions { embed, forbids_hints, next, .. } = page;
        self.page = PageOptions { embed, forbids_hints, next, language, theme, ..self.page.clone() };
        (self.editor, self.is_flipped) = (editor.map(Editor::from), is_flipped);
        self.dialog = dialog.and_then(|name| name.parse().ok());
    }

    /// The one that the page's link belongs to.
    pub(super) fn overview(&self) -> Dialog {
        if matches!(self.session.link.own.task, Task::Rung(_)) { Dialog::Ladder } else { Dialog::Map }
    }

    /// Opens what a link asks for besides its task.
    pub(super) fn finish_opening(&mut self, options: Options, seed: u32) {
        match options.opening {
            Opening::Play => {}
            Opening::Overview => self.dialog = Some(self.overview()),
            Opening::Replay(record) => {
                // A learning platform hands the pupil's own game back this way.
                self.session.replay(Assignment { is_replay: !self.page.lms, ..options.assignment }, record, seed);
                if let Some(race) = self.session.attempt.play.race_mut().filter(|_| options.opens_review) {
                    race.open_review();
                }
            }
            Opening::Editor(typed) => {
                let draft = self.draft.clone().filter(|_| !options.names_task);
                let editor = self.editor.insert(draft.map_or_else(|| Editor::new(options.assignment), Editor::from));
                if let Some(fen) = typed {
                    editor.reduce(EditorAction::Type(fen));
                }
            }
        }
    }
}

/// The stars that a host has kept take the place of the course's results.
pub(super) fn take_hosts_stars(results: &mut Results, Options { stars, course, assignment, .. }: &Options) {
    if let Some(stars) = stars {
        let (players, won) = (assignment.terms.players, (1..).zip(stars).filter(|&(_, &stars)| stars > 0));
        let run = results
            .run(course, players)
            .afresh()
            .with(won.map(|(place, &stars)| (place, Score::solved(stars, false))).collect());
        results.add_run(&course.id(players), run);
    }
}
