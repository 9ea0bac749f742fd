//! The class and the players, as a file that takes them to another device.

use super::key::{Key, Part};
use super::store::{read, shaped};
use super::{Saved, Shelf, Store};
use crate::GAME_NAME;
use crate::course::Series;
use crate::players::{PlayerId, Profile, Roster};
use crate::teacher::Class;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// That of the parts in it.
const VERSION: u64 = 2;
pub const LARGEST_BACKUP: usize = 20_000_000;

#[derive(Serialize, Deserialize)]
struct Backup {
    game: String,
    version: u64,
    /// Each player's parts, by their names.
    players: Vec<Map<String, Value>>,
    class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RestoreError {
    TooLarge,
    NotOurs,
    FromLaterRelease,
    Damaged,
    TooManyPlayers,
}

impl<S: Shelf> Store<S> {
    pub fn backup(&mut self) -> String {
        let parts = |(id, _)| {
            let part = |name: String| read(&self.device, Key::Own(id, Part::read(&name)?)).map(|part| (name, part));
            self.parts_of(id).into_iter().filter_map(part).collect()
        };
        let players = self.players().into_iter().map(parts).collect();
        let class = self.class().unwrap_or_default();
        json!(Backup { game: GAME_NAME.into(), version: VERSION, players, class }).to_string()
    }

    /// Adds a file's players to the device's and its reports to `own`, or else changes nothing. Returns how many players it held.
    pub fn restore(&mut self, text: &str, own: &mut Class) -> Result<usize, RestoreError> {
        let Backup { players, class, .. } = open(text)?;
        let profiles: Vec<Profile> =
            players.iter().map(profile_in).collect::<Option<_>>().ok_or(RestoreError::Damaged)?;
        let known = self.players();
        let id_of = |profile: &Profile| known.iter().find(|(_, it)| it.tag == profile.tag).map(|&(id, _)| id);
        if known.len() + profiles.iter().filter(|profile| id_of(profile).is_none()).count() > Roster::MOST {
            return Err(RestoreError::TooManyPlayers);
        }
        for (profile, parts) in profiles.iter().zip(players) {
            let id = id_of(profile).unwrap_or_else(|| if self.players().is_empty() { 1 } else { self.enrol(profile) });
            parts.into_iter().for_each(|(name, part)| self.restore_part(id, &name, part).unwrap_or_default());
        }
        own.absorb(class);
        Ok(profiles.len())
    }

    /// The better result stands. Of a game, the device's own does.
    fn restore_part(&mut self, id: PlayerId, name: &str, part: Value) -> Option<()> {
        let key = Key::Own(id, Part::read(name)?);
        match (Part::read(name)?, read(&self.device, key)) {
            (Part::Result(task), _) => self.add_result(id, task, shaped(part)?),
            (Part::Course(name), Some(own)) => {
                let mut series: Series = shaped(own)?;
                series.absorb(&name.to_owned().into(), shaped(part)?);
                self.write(key, json!(series));
            }
            (_, Some(_)) => {}
            (_, None) => self.write(key, part),
        }
        Some(())
    }
}

fn open(text: &str) -> Result<Backup, RestoreError> {
    let unreadable = if text.contains(GAME_NAME) { RestoreError::Damaged } else { RestoreError::NotOurs };
    let file: Value = serde_json::from_str(text).map_err(|_| unreadable)?;
    match file["version"].as_u64() {
        _ if file["game"] != GAME_NAME => Err(RestoreError::NotOurs),
        Some(version) if version > VERSION => Err(RestoreError::FromLaterRelease),
        _ => shaped(file).filter(|backup: &Backup| backup.class.is_whole()).ok_or(RestoreError::Damaged),
    }
}

/// `None` unless every part can be read.
fn profile_in(parts: &Map<String, Value>) -> Option<Profile> {
    for (name, part) in parts {
        Saved::default().take(Key::Own(0, Part::read(name)?), part.clone())?;
    }
    shaped(parts.get(&Part::Profile.to_string())?.clone()).filter(|it: &Profile| Profile::tidy_name(&it.name).is_some())
}
