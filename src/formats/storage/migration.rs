//! Takes over what formats 1 and 2 stored, once.

use super::items::shaped;
use super::key::{FORMAT_2, Key};
use super::records::StoredDraft;
use super::{Change, Store, version_1, version_2};
use crate::browser::Storage;
use crate::course::PlayerId;
use serde_json::{Value, json};

impl<S: Storage> Store<S> {
    /// Says whether all of it could be read.
    pub(super) fn migrate(&mut self) -> bool {
        self.migrate_format_1() & self.migrate_format_2()
    }

    /// Each key goes once what it held has been written anew.
    fn migrate_format_2(&mut self) -> bool {
        let is_old = |key: &String| owner_and_name(key).is_some() || key.strip_prefix(FORMAT_2) == Some("editor");
        let dated = |key: String| (version_2::date(&self.old_json(&key)), key);
        let mut oldest_first: Vec<_> = self.device.keys().into_iter().filter(is_old).map(dated).collect();
        oldest_first.sort_unstable();
        let mut is_whole = true;
        for (_, key) in oldest_first {
            let json = self.old_json(&key);
            self.forget_visits();
            let is_read = match owner_and_name(&key) {
                Some((id, name)) => self.migrate_part(id, name, json),
                None => {
                    version_2::draft(json).map(|draft| self.write(Key::Editor, json!(StoredDraft::of(draft)))).is_some()
                }
            };
            is_whole &= is_read;
            if !is_read {
                self.set_aside(&key);
            } else if self.has_kept_all() {
                self.device.remove(&key);
            }
        }
        is_whole
    }

    fn old_json(&self, key: &str) -> Value {
        self.device.get(key).and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default()
    }

    /// Its text stays as it is, since it can't be set aside part by part. It knew one player, who is now the first.
    fn migrate_format_1(&mut self) -> bool {
        let texts = version_1::texts(&self.device);
        if texts.is_empty() || self.device.get(&Key::Migrated.to_string()).is_some() {
            return true;
        }
        self.forget_visits();
        let (player, mut is_whole) = (self.roster().all[0].0, true);
        for text in texts {
            let Some(saved) = version_1::read(&text) else {
                is_whole = false;
                continue;
            };
            for setting in saved.settings {
                is_whole &= shaped(setting).map(|setting| self.apply(Change::Setting(setting))).is_some();
            }
            for (name, json) in saved.parts {
                is_whole &= self.migrate_part(player, &name, json);
            }
        }
        if self.has_kept_all() {
            self.write(Key::Migrated, json!(true));
        }
        is_whole
    }

    /// Takes over one of a player's parts of format 2, as far as it can be read. Says whether all of it could be.
    fn migrate_part(&mut self, id: PlayerId, name: &str, json: Value) -> bool {
        let version_2::Converted { items, is_whole } = version_2::convert(name, json);
        self.absorb_all(id, &items, true);
        is_whole
    }
}

/// For the key of one of a player's parts that has changed its shape since format 2.
fn owner_and_name(key: &str) -> Option<(PlayerId, &str)> {
    let (id, name) = key.strip_prefix(FORMAT_2)?.strip_prefix("player:")?.split_once(':')?;
    ["result:", "course:", "game:"].iter().any(|kind| name.starts_with(kind)).then_some((id.parse().ok()?, name))
}
