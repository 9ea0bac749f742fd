//! Handing the board from one player to the next, and taking in what another tab has stored.

use super::reducer::Update;
use super::{Dialog, State};
use crate::course::{Assignment, PlayerChange, Session, Task};
use crate::formats::storage::{Change, DeviceData};
use crate::model::Profile;

impl Update<'_> {
    pub fn set_profile(&mut self, profile: Profile) {
        let profile = profile.tagged(self.moment.seed);
        self.state.roster.set_current(&profile);
        self.store(Change::Profile(profile));
    }

    pub fn change_player(&mut self, change: PlayerChange) {
        match change {
            // On a learning platform the device holds nothing of the pupil's.
            _ if self.state.page.lms => self.take_over(DeviceData::default()),
            PlayerChange::Switch(id) if id == self.state.roster.playing => self.show(None),
            PlayerChange::Add(profile) => {
                self.player_change = Some(PlayerChange::Add(profile.tagged(self.moment.seed)))
            }
            other => self.player_change = Some(other),
        }
    }

    /// The player finds the page's link as if they had just opened it. One who follows a child on the path or the
    /// ladder gets their own.
    pub fn take_over(&mut self, DeviceData { roster, results, slots, bookmarks, has_set_aside, .. }: DeviceData) {
        let (was_on_path, is_another) = (self.state.is_walking_path(), roster.playing != self.state.roster.playing);
        let was_on_ladder =
            matches!(self.state.attempt().assignment, Assignment { task: Task::Rung(_), place: None, .. });
        self.uncover_board();
        let state = &mut *self.state;
        (state.roster, state.results, state.bookmarks) = (roster, results.into(), bookmarks.into());
        (state.has_set_aside, state.is_flipped) = (has_set_aside, false);
        state.play_time = Default::default();
        state.session =
            Session::begin(state.session.link.clone(), &state.bookmarks, slots, &state.results, self.moment.seed);
        if state.session.link.opens_overview {
            state.dialog = Some(state.overview());
        } else if is_another && was_on_ladder {
            state.dialog = Some(Dialog::Ladder);
        } else if is_another && was_on_path && !state.is_walking_path() {
            state.dialog = Some(Dialog::Map);
        }
        if is_another {
            let texts = state.texts();
            self.feedback.announce((texts.players.playing)(&texts.player_name(&state.roster.current())));
        }
        self.introduce();
    }

    pub fn refresh(&mut self, DeviceData { roster, results, slots, bookmarks, draft, has_set_aside, .. }: DeviceData) {
        let state = &mut *self.state;
        (state.roster, state.results, state.bookmarks, state.draft) = (roster, results.into(), bookmarks.into(), draft);
        state.has_set_aside |= has_set_aside;
        if state.session.refresh(&slots, &state.bookmarks, self.moment.seed) {
            state.new_medal = None;
        }
    }
}

impl State {
    pub fn is_walking_path(&self) -> bool {
        self.attempt().assignment.task.is_on_path() && self.attempt().assignment.place.is_none()
    }
}
