//! Handing the board from one player to the next.

use super::launch::first_assignment;
use super::reducer::Turn;
use super::{Dialog, State};
use crate::course::{Attempt, Sitting};
use crate::link::Options;
use crate::players::{Profile, Reseating};
use crate::storage::{Change, Saved};

impl Turn<'_> {
    pub fn set_profile(&mut self, profile: Profile) {
        let profile = profile.tagged(self.moment.seed);
        self.state.roster.set_current(&profile);
        self.store(Change::Profile(profile));
    }

    pub fn reseat(&mut self, reseating: Reseating) {
        match reseating {
            Reseating::Switch(id) if id == self.state.roster.playing => self.show(None),
            Reseating::Add(profile) => self.reseating = Some(Reseating::Add(profile.tagged(self.moment.seed))),
            other => self.reseating = Some(other),
        }
    }

    /// The player finds the page's link as if they had just opened it. One who follows a child on the path gets their map.
    pub fn take_over(&mut self, Saved { roster, results, games, has_set_aside, .. }: Saved) {
        let was_on_path = self.state.is_walking_path();
        self.uncover_board();
        let (options, state) = (Options::from_query(&self.state.link.name), &mut *self.state);
        (state.roster, state.results, state.stored_games) = (roster, results.into(), games.into());
        (state.has_set_aside, state.is_flipped) = (has_set_aside, false);
        let first = first_assignment(&state.link, &options, &state.results);
        state.sitting = Sitting::new(Attempt::start(first, self.moment.seed));
        state.open_link(options, state.stored_game());
        if was_on_path && !state.is_walking_path() {
            state.dialog = Some(Dialog::Map);
        }
        state.kept = serde_json::json!(state.visit()).into();
        let texts = state.texts();
        self.feedback.announce((texts.players.playing)(&state.roster.current().label(texts)));
        self.introduce();
    }

    /// The child starts again where the link does.
    pub fn erase(&mut self) {
        self.store(Change::Erase);
        (self.state.results, self.state.stored_games, self.state.is_flipped) = Default::default();
        self.state.sitting = Sitting::new(Attempt::start(self.state.link.own, self.moment.seed));
        self.begin(self.state.link.own);
    }
}

impl State {
    fn is_walking_path(&self) -> bool {
        self.attempt().assignment.task.is_on_path() && self.attempt().assignment.place.is_none()
    }
}
