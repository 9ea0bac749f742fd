//! Reads and writes the parts.

use super::key::Key;
use super::shelf::{Patient, Shelf};
use super::{Visit, version_1};
use crate::app::{Setting, Settings};
use crate::course::{Series, Sitting};
use crate::link::Link;
use crate::players::{Best, Results};
use crate::teacher::Editor;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Each link keeps a game of its own. Past this many, the one played longest ago is dropped, but never that of the
/// bare address: a teacher may open a whole class's links.
const MOST_GAMES: usize = 12;

#[derive(Default)]
pub struct Saved {
    pub settings: Settings,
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
    NewPlayer,
}

pub struct Store<S> {
    device: Patient<S>,
    tab: S,
    /// Tells this page from the tab's other frames and addresses.
    place: String,
}

impl<S: Shelf> Store<S> {
    pub fn new(device: S, tab: S, place: String) -> Store<S> {
        Store { device: Patient::new(device), tab, place }
    }

    pub fn load(&mut self) -> Saved {
        let mut saved = Saved::default();
        let (has_new_game, is_whole) = self.migrate();
        saved.has_set_aside = !is_whole;
        // If an older release has been played since, this tab's visit is out of date.
        saved.visit = read(&self.tab, Key::Visit(&self.place)).filter(|_| is_whole && !has_new_game).and_then(shaped);
        for text in self.device.keys() {
            let Some(key) = Key::read(&text) else { continue };
            if read(&self.device, key).and_then(|part| saved.take(key, part)).is_none() {
                self.set_aside(&text);
                saved.has_set_aside = true;
            }
        }
        saved
    }

    pub fn results(&self) -> Results {
        let mut saved = Saved::default();
        for text in self.device.keys() {
            if let Some(key) = Key::read(&text).filter(Key::is_result) {
                read(&self.device, key).and_then(|part| saved.take(key, part));
            }
        }
        saved.results
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Setting(setting) => self.write(Key::Setting((&setting).into()), json!(setting)),
            Change::Result(task, result) => {
                let earlier: Option<Best> = read(&self.device, Key::Result(&task)).and_then(shaped);
                self.write(Key::Result(&task), json!(result.after(earlier.as_ref())));
            }
            Change::Course(name, series) => self.write(Key::Course(&name), json!(series)),
            Change::Game { link, mut sitting, date } => {
                if self.device.get(&Key::Game(&link).to_string()).is_none() {
                    self.drop_oldest_game();
                }
                sitting["date"] = date.into();
                self.write(Key::Game(&link), sitting);
            }
            Change::Draft(editor) => self.write(Key::Editor, json!(editor)),
            // Where this fails, a reload opens the link anew, and still resumes its game.
            Change::Visit(visit) => drop(self.tab.set(&Key::Visit(&self.place).to_string(), &visit.to_string())),
            Change::NewPlayer => {
                let is_progress =
                    |text: &String| matches!(Key::read(text), Some(Key::Result(_) | Key::Course(_) | Key::Game(_)));
                self.device.keys().into_iter().filter(is_progress).for_each(|text| self.device.remove(&text));
                let visits = Key::Visit("").to_string();
                self.tab.keys().iter().filter(|text| text.starts_with(&visits)).for_each(|text| self.tab.remove(text));
            }
        }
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

    fn set_aside(&mut self, key: &str) {
        if self.device.get(key).is_some_and(|text| self.device.set(&Key::Aside(key).to_string(), &text)) {
            self.device.remove(key);
        }
    }

    fn drop_oldest_game(&mut self) {
        let keys = self.device.keys();
        let games: Vec<&str> = keys
            .iter()
            .filter_map(|text| if let Key::Game(link) = Key::read(text)? { Some(link) } else { None })
            .collect();
        let date = |link: &&&str| read(&self.device, Key::Game(link)).and_then(|game| game["date"].as_u64());
        let oldest = games.iter().filter(|link| games.len() >= MOST_GAMES && !Link::is_bare(link)).min_by_key(date);
        if let Some(link) = oldest {
            self.device.remove(&Key::Game(link).to_string());
        }
    }

    fn write(&mut self, key: Key, part: Value) {
        self.device.set(&key.to_string(), &part.to_string());
    }
}

impl Saved {
    /// `None` for a part that is not of its shape, or that breaks the rules.
    fn take(&mut self, key: Key, part: Value) -> Option<()> {
        match key {
            Key::Setting(_) => self.settings.apply(shaped(part)?),
            Key::Result(task) => self.results.add(task, shaped(part).filter(Best::is_possible)?),
            Key::Course(name) => self.results.set_course(name, shaped(part)?),
            Key::Game(link) => self.games.push((link.into(), shaped(part)?)),
            Key::Editor => self.draft = Some(shaped(part)?),
            Key::Migrated | Key::Aside(_) | Key::Visit(_) => {}
        }
        Some(())
    }
}

fn read(shelf: &impl Shelf, key: Key) -> Option<Value> {
    serde_json::from_str(&shelf.get(&key.to_string())?).ok()
}

pub(super) fn shaped<T: DeserializeOwned>(part: Value) -> Option<T> {
    serde_json::from_value(part).ok()
}
