//! The players of a device. Whoever has a part there is one.

use super::key::{Key, Part};
use super::store::{read, shaped};
use super::{Saved, Shelf, Store};
use crate::app::Action;
use crate::players::{PlayerId, Profile, Reseating, Roster};
use serde_json::json;
use std::collections::BTreeSet;

impl<S: Shelf> Store<S> {
    pub fn roster(&self) -> Roster {
        let all = self.players();
        if all.is_empty() { Roster::default() } else { Roster { all, playing: self.player } }
    }

    /// Those who have a name or have played. A device that nobody has played on has none.
    pub fn players(&self) -> Vec<(PlayerId, Profile)> {
        let owner = |key: String| if let Some(Key::Own(id, _)) = Key::read(&key) { Some(id) } else { None };
        let ids: BTreeSet<PlayerId> = self.device.keys().into_iter().filter_map(owner).collect();
        let profile = |id| read(&self.device, Key::Own(id, Part::Profile)).and_then(shaped).unwrap_or_default();
        ids.into_iter().map(|id| (id, profile(id))).collect()
    }

    /// A class tells players apart by their tags.
    pub fn tag_players(&mut self, seed: u32) {
        for (id, profile) in self.players().into_iter().filter(|(_, profile)| profile.tag == 0) {
            self.write(Key::Own(id, Part::Profile), json!(profile.tagged(seed.wrapping_add(id))));
        }
    }

    /// Returns what the device holds for the player who has the board afterwards.
    pub fn reseat(&mut self, reseating: Reseating) -> Saved {
        let roster = self.roster();
        match reseating {
            Reseating::Switch(id) => self.write(Key::Playing, json!(id)),
            Reseating::Add(profile) if !roster.is_full() => {
                // A first player who has yet to play would otherwise have no part.
                self.write(Key::Own(self.player, Part::Profile), json!(roster.current()));
                let id = self.enrol(&profile);
                self.write(Key::Playing, json!(id));
            }
            Reseating::Remove if roster.is_shared() => self.erase(|_| true),
            Reseating::Add(_) | Reseating::Remove => {}
        }
        self.load()
    }

    /// No id is given twice, since a tab may still hold a removed player's game under it.
    pub(super) fn enrol(&mut self, profile: &Profile) -> PlayerId {
        let last = read(&self.device, Key::LastPlayer).and_then(shaped).unwrap_or(0);
        let id = self.roster().all.iter().map(|&(id, _)| id).fold(last, PlayerId::max).saturating_add(1);
        self.write(Key::LastPlayer, json!(id));
        self.write(Key::Own(id, Part::Profile), json!(profile));
        id
    }

    /// What the game must do now that another tab has changed a key.
    pub fn news_of(&mut self, key: &str) -> Option<Action> {
        let Key::Own(id, part) = Key::read(key)? else { return None };
        let roster = Some(part).filter(|&part| part == Part::Profile || id == self.player).map(|_| self.roster())?;
        match part {
            _ if !roster.has(self.player) => Some(Action::TakeOver(self.load().into())),
            Part::Profile => Some(Action::RosterChanged(roster)),
            _ => part.is_result().then(|| Action::ResultsChanged(self.results(id))),
        }
    }
}
