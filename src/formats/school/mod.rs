//! All that a teacher keeps besides the reports: classes, pupils, who has sent for whom, and what was set when.

mod bundle;
pub mod names;
mod records;
pub mod version_2;

pub use bundle::Bundle;

use super::code;
use super::link::clean;
use crate::i18n::Texts;
use crate::model::{Animal, Profile};
use records::Records;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

pub type Id = String;

/// The class of a teacher who has named none.
pub const FIRST_CLASS: &str = "1";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct School {
    pub classes: Records<Class>,
    pub pupils: Records<Pupil>,
    pub senders: Records<Sender>,
    pub homeworks: Records<Homework>,
}

/// Dates here are in seconds since 1970, and 0 where they are not known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Class {
    /// Empty until the teacher gives one.
    pub name: String,
    pub since: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pupil {
    pub class: Id,
    /// Empty for a child who gave none.
    pub name: String,
    /// The teacher put them in the register. Any other pupil is there because a report came.
    pub is_listed: bool,
    /// What they have shown on a real board.
    pub skills: BTreeSet<String>,
}

/// One player of one device, under one name, in the homework of one class.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sender {
    /// The class that their homework's link named, or nothing.
    pub class: Id,
    pub profile: Profile,
    /// `None` while they wait for the teacher.
    pub pupil: Option<Id>,
    /// When they were given that pupil.
    pub date: u64,
}

/// A homework as one class had it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Homework {
    pub class: Id,
    /// As a link's options.
    pub course: String,
    /// When the teacher gave it, or else when its first report came.
    pub date: u64,
    /// Orders those of one date.
    pub number: usize,
}

impl Sender {
    pub fn id(class: &str, profile: &Profile) -> Id {
        format!("{class}:{}:{}", profile.tag, names::words(&profile.name).join(" "))
    }

    /// A child who gave no name goes by their animal and the end of their tag, so that two tablets' foxes stay apart.
    pub fn label(&self, texts: &Texts) -> String {
        let Profile { animal, name, tag } = &self.profile;
        if name.is_empty() { format!("{} {:04}", (texts.players.animal)(*animal), tag % 10_000) } else { name.clone() }
    }
}

impl Homework {
    /// Empty for one that has none.
    pub fn title(&self) -> String {
        clean::option(&self.course, "title")
    }

    /// Whether its link was another class's, and a pupil of this one did it all the same.
    pub fn is_stray(&self) -> bool {
        !["", self.class.as_str()].contains(&clean::option(&self.course, "class").as_str())
    }
}

impl School {
    pub fn pupils_of(&self, class: &str) -> impl Iterator<Item = (&Id, &Pupil)> {
        self.pupils.iter().filter(move |(_, pupil)| pupil.class == class)
    }

    pub fn has_register(&self, class: &str) -> bool {
        self.pupils_of(class).any(|(_, pupil)| pupil.is_listed)
    }

    pub fn senders_of(&self, pupil: &str) -> impl Iterator<Item = (&Id, &Sender)> {
        self.senders.iter().filter(move |(_, sender)| sender.pupil.as_deref() == Some(pupil))
    }

    /// A pupil may have been removed in another tab.
    pub fn pupil_of(&self, sender: &str) -> Option<(&Id, &Pupil)> {
        let id = self.senders.get(sender)?.pupil.as_ref()?;
        Some((id, self.pupils.get(id)?))
    }

    /// That of their pupil. One who waits has none.
    pub fn class_of(&self, sender: &str) -> Option<&Id> {
        self.pupil_of(sender).map(|(_, pupil)| &pupil.class)
    }

    pub fn waiting(&self) -> impl Iterator<Item = (&Id, &Sender)> {
        self.senders.iter().filter(|(id, _)| self.pupil_of(id).is_none())
    }

    /// That of the player who was matched last.
    pub fn animal_of(&self, pupil: &str) -> Option<Animal> {
        self.senders_of(pupil).max_by_key(|(_, sender)| sender.date).map(|(_, sender)| sender.profile.animal)
    }

    /// One seed gives one id on any device, so that two copies of a class merge.
    pub fn add_pupil(&mut self, seed: &str, pupil: Pupil) -> Id {
        let id = self.pupils.free_id(&code::fingerprint(&format!("{} {seed}", pupil.class)));
        self.pupils.put(&id, pupil);
        id
    }

    pub fn homework_id(class: &str, course: &str) -> Id {
        format!("{class}:{}", Bundle::id_of(course))
    }

    /// One that the class has had already keeps its date.
    pub fn note_homework(&mut self, class: &str, course: &str, date: u64) {
        let (id, number) = (School::homework_id(class, course), self.homeworks.iter().len());
        if self.homeworks.get(&id).is_none() {
            self.homeworks.put(&id, Homework { class: class.into(), course: course.into(), date, number });
        }
    }

    /// The latest comes first, and what was played outside any homework comes last.
    pub fn homeworks_of(&self, class: &str) -> Vec<(&Id, &Homework)> {
        let mut homeworks: Vec<_> = self.homeworks.iter().filter(|(_, it)| it.class == class).collect();
        homeworks.sort_by_key(|(_, it)| std::cmp::Reverse((it.date, !it.course.is_empty(), it.number)));
        homeworks
    }

    /// Each record under a name of its own, as the device and the file keep them.
    pub fn items(&self) -> BTreeMap<String, Value> {
        let kinds = [
            self.classes.items("class"),
            self.pupils.items("pupil"),
            self.senders.items("sender"),
            self.homeworks.items("homework"),
        ];
        kinds.into_iter().flatten().collect()
    }

    /// Takes in one of `items`. `None` for one that is damaged.
    pub fn absorb(&mut self, name: &str, json: &Value) -> Option<()> {
        match name.split_once(':')? {
            ("class", id) => self.classes.absorb(id, json, |_, _| {}),
            ("pupil", id) => self.pupils.absorb(id, json, |pupil, other| pupil.skills.extend(other.skills)),
            ("sender", id) => self.senders.absorb(id, json, |_, _| {}),
            ("homework", id) => self.homeworks.absorb(id, json, |_, _| {}),
            _ => None,
        }
    }
}
