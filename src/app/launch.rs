//! Opening the page: from options and saved data to a state.

use super::State;
use crate::course::{Attempt, Sitting};
use crate::link::{Opening, Options, Query};
use crate::storage::{Saved, SavedGame};
use crate::teacher::Editor;

impl State {
    pub fn launch(query: &str, saved: Saved, storage_set_aside: bool, seed: u32) -> State {
        let options = Options::from_query(query);
        let link = link_name(query, &options);
        let mut sitting = Sitting::new(Attempt::start(options.assignment, seed));
        if let Some(game) = saved.game_of(&link).filter(|_| !options.page.lms) {
            restore(&mut sitting, game, &options, seed);
        }
        let mut state = State {
            results: if options.page.lms { Default::default() } else { saved.results.into() },
            page: options.page,
            settings: saved.settings,
            sitting,
            editor: None,
            dialog: None,
            problems: options.problems,
            storage_set_aside,
            announcement: Default::default(),
            is_printing: false,
            is_flipped: false,
            is_hidden: false,
            link,
        };
        state.apply_opening(options.opening);
        state
    }

    /// Turns an attempt that has just begun into what its link asked for.
    pub(super) fn apply_opening(&mut self, opening: Opening) {
        let attempt = &mut self.sitting.current;
        match opening {
            Opening::Play => {}
            Opening::Replay(record) => {
                attempt.play.replay(record);
                // A learning platform hands the pupil's own game back this way.
                attempt.is_replay = !self.page.lms;
            }
            Opening::Editor => self.editor = Some(Editor::new(attempt.assignment)),
        }
    }
}

fn link_name(query: &str, options: &Options) -> String {
    let name = match options.opening {
        _ if !options.names_game => String::new(),
        Opening::Play if options.problems.is_empty() => Query::of(options.assignment).to_string(),
        // What is played after a replay or a faulty link must not take the place of the opener's own game.
        _ => query.bytes().fold(0u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())).to_string(),
    };
    // A game in a site's frame is not the one that a child has open on the game's own page.
    if options.page.embed { name + "&embed=1" } else { name }
}

/// Goes on with a game in progress. Otherwise a link opens what it names, and a bare address what was last chosen.
fn restore(sitting: &mut Sitting, saved: &SavedGame, options: &Options, seed: u32) {
    let mut attempts = saved.attempts();
    let Some(last) = attempts.next() else { return };
    if !matches!(options.opening, Opening::Play) || options.assignment.task.position().is_none() {
        sitting.replaced = last.is_in_progress().then_some(last);
        return;
    }
    sitting.series = saved.series.clone();
    if last.is_in_progress() {
        sitting.current = last;
        return;
    }
    if !options.names_game {
        sitting.current = Attempt::start(last.assignment, seed);
    }
    sitting.replaced = if last.is_touched() { Some(last) } else { attempts.next() };
}
