//! Reads and writes the parts.

use super::key::{Key, Part};
use super::shelf::{Patient, Shelf};
use super::{Visit, version_1};
use crate::app::{Setting, Settings};
use crate::course::{Series, Sitting};
use crate::link::Link;
use crate::players::{Best, PlayerId, Profile, Results, Roster};
use crate::teacher::Editor;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Each link keeps a game of its own. Past this many, the one played longest ago is dropped, but never that of the
/// bare address: a teacher may open a whole class's links.
const MOST_GAMES: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    pub settings: Settings,
    pub roster: Roster,
    /// Those of the one who is playing, as the games are.
    pub results: Results,
    /// Each with its link's name.
    pub games: Vec<(String, Sitting)>,
    pub draft: Option<Editor>,
    pub visit: Option<Visit>,
    /// Something could not be read.
    pub has_set_aside: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Setting(Setting),
    /// Holds the task's id. It is merged with what is stored at that moment.
    Result(String, Best),
    /// Holds the course's name.
    Course(String, Series),
    Game {
        link: String,
        sitting: Value,
        date: u64,
    },
    Draft(Box<Editor>),
    Visit(Value),
    Profile(Profile),
    /// The player's results and games go.
    Erase,
}

pub struct Store<S> {
    pub(super) device: Patient<S>,
    tab: S,
    /// Whose parts it reads and writes. Another tab may have another.
    pub(super) player: PlayerId,
    /// Tells this page from the tab's other frames and addresses.
    place: String,
}

impl<S: Shelf> Store<S> {
    pub fn new(device: S, tab: S, place: String) -> Store<S> {
        Store { device: Patient::new(device), tab, player: 1, place }
    }

    pub fn load(&mut self) -> Saved {
        let roster = self.roster();
        // Version 1 knew one player, who is now the first.
        self.player = roster.all[0].0;
        let (has_new_game, is_whole) = self.migrate();
        let chosen = read(&self.device, Key::Playing).and_then(shaped);
        self.player = chosen.filter(|&id| roster.has(id)).unwrap_or(self.player);
        let roster = Roster { playing: self.player, ..roster };
        let mut saved = Saved { roster, has_set_aside: !is_whole, ..Saved::default() };
        // If an older release or another child has played since, this tab's visit is out of date.
        let is_fresh = |visit: &Value| {
            is_whole && !has_new_game && visit["player"].as_u64().unwrap_or(1) == u64::from(self.player)
        };
        saved.visit = read(&self.tab, Key::Visit(&self.place)).filter(is_fresh).and_then(shaped);
        for text in self.device.keys() {
            let key = Key::read(&text).filter(|key| !matches!(key, Key::Own(id, _) if *id != self.player));
            if key.is_some_and(|key| read(&self.device, key).and_then(|part| saved.take(key, part)).is_none()) {
                self.set_aside(&text);
                saved.has_set_aside = true;
            }
        }
        saved
    }

    pub fn results(&self, id: PlayerId) -> Results {
        let mut saved = Saved::default();
        for name in self.parts_of(id) {
            if let Some(key) = Part::read(&name).filter(|part| part.is_result()).map(|part| Key::Own(id, part)) {
                read(&self.device, key).and_then(|part| saved.take(key, part));
            }
        }
        saved.results
    }

    /// The names of a player's parts.
    pub(super) fn parts_of(&self, id: PlayerId) -> Vec<String> {
        let name = |text: &String| match Key::read(text)? {
            Key::Own(owner, part) if owner == id => Some(part.to_string()),
            _ => None,
        };
        self.device.keys().iter().filter_map(name).collect()
    }

    pub fn apply(&mut self, change: Change) {
        let player = self.player;
        match change {
            Change::Setting(setting) => self.write(Key::Setting((&setting).into()), json!(setting)),
            Change::Result(task, result) => self.add_result(player, &task, result),
            Change::Course(name, series) => self.write(Key::Own(player, Part::Course(&name)), json!(series)),
            Change::Game { link, mut sitting, date } => {
                if self.device.get(&Key::Own(player, Part::Game(&link)).to_string()).is_none() {
                    self.drop_oldest_game();
                }
                sitting["date"] = date.into();
                self.write(Key::Own(player, Part::Game(&link)), sitting);
            }
            Change::Draft(editor) => self.write(Key::Editor, json!(editor)),
            Change::Visit(mut visit) => {
                visit["player"] = player.into();
                // Where this fails, a reload opens the link anew, and still resumes its game.
                self.tab.set(&Key::Visit(&self.place).to_string(), &visit.to_string());
            }
            Change::Profile(profile) => self.write(Key::Own(player, Part::Profile), json!(profile)),
            Change::Erase => self.erase(|part| part != Part::Profile),
        }
    }

    pub(super) fn add_result(&mut self, id: PlayerId, task: &str, result: Best) {
        let key = Key::Own(id, Part::Result(task));
        let earlier: Option<Best> = read(&self.device, key).and_then(shaped);
        self.write(key, json!(result.after(earlier.as_ref())));
    }

    /// Removes some of the player's parts, and the tab's visits, which would bring them back.
    pub(super) fn erase(&mut self, is_to_go: fn(Part) -> bool) {
        for name in self.parts_of(self.player) {
            if let Some(part) = Part::read(&name).filter(|&part| is_to_go(part)) {
                self.device.remove(&Key::Own(self.player, part).to_string());
            }
        }
        let visits = Key::Visit("").to_string();
        self.tab.keys().iter().filter(|text| text.starts_with(&visits)).for_each(|text| self.tab.remove(text));
    }

    /// False while the device refuses something that was to be kept.
    pub fn has_kept_all(&self) -> bool {
        self.device.has_kept_all()
    }

    /// Takes over the parts of version 1 that are new since the last time. Says whether a game was among them, and
    /// whether all of them could be read.
    fn migrate(&mut self) -> (bool, bool) {
        let mut parts: Vec<_> = version_1::texts(&self.device).iter().flat_map(|text| version_1::parts(text)).collect();
        let checksums: Vec<u32> = parts.iter().map(|part| part.checksum).collect();
        let taken: Vec<u32> = read(&self.device, Key::Migrated).and_then(shaped).unwrap_or_default();
        parts.retain(|part| !taken.contains(&part.checksum));
        let has_game = parts.iter().any(|part| matches!(part.change, Some(Change::Game { .. })));
        let (is_whole, is_any_new) = (parts.iter().all(|part| part.is_whole), !parts.is_empty());
        parts.into_iter().filter_map(|part| part.change).for_each(|change| self.apply(change));
        if is_any_new && self.has_kept_all() {
            self.write(Key::Migrated, json!(checksums));
        }
        (has_game, is_whole)
    }

    pub(super) fn set_aside(&mut self, key: &str) {
        if self.device.get(key).is_some_and(|text| self.device.set(&Key::Aside(key).to_string(), &text)) {
            self.device.remove(key);
        }
    }

    fn drop_oldest_game(&mut self) {
        let (names, player) = (self.parts_of(self.player), self.player);
        let link = |name| if let Part::Game(link) = Part::read(name)? { Some(link) } else { None };
        let games: Vec<&str> = names.iter().map(String::as_str).filter_map(link).collect();
        let key = |link| Key::Own(player, Part::Game(link));
        let date = |link: &_| read(&self.device, key(*link)).and_then(|game| game["date"].as_u64());
        let droppable = games.iter().copied().filter(|link| games.len() >= MOST_GAMES && !Link::is_bare(link));
        if let Some(link) = droppable.min_by_key(date) {
            self.device.remove(&key(link).to_string());
        }
    }

    pub(super) fn write(&mut self, key: Key, part: Value) {
        self.device.set(&key.to_string(), &part.to_string());
    }
}

impl Saved {
    /// `None` for a part that is not of its shape, or that breaks the rules.
    pub(super) fn take(&mut self, key: Key, part: Value) -> Option<()> {
        match key {
            Key::Setting(_) => self.settings.apply(shaped(part)?),
            Key::Own(_, Part::Profile) => drop(shaped::<Profile>(part)?),
            Key::Own(_, Part::Result(task)) => self.results.add(task, shaped(part).filter(Best::is_possible)?),
            Key::Own(_, Part::Course(name)) => self.results.set_course(name, shaped(part)?),
            Key::Own(_, Part::Game(link)) => self.games.push((link.into(), shaped(part)?)),
            Key::Editor => self.draft = Some(shaped(part)?),
            Key::Playing | Key::LastPlayer | Key::Class | Key::Migrated | Key::Aside(_) | Key::Visit(_) => {}
        }
        Some(())
    }
}

pub(super) fn read(shelf: &impl Shelf, key: Key) -> Option<Value> {
    serde_json::from_str(&shelf.get(&key.to_string())?).ok()
}

pub(super) fn shaped<T: DeserializeOwned>(part: Value) -> Option<T> {
    serde_json::from_value(part).ok()
}
