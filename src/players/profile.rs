//! A player is an animal, with a name if they like.

use crate::i18n::Texts;
use crate::link::clean;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

/// Counts from 1.
pub type PlayerId = u32;

/// As text, it is its name in the artwork. A report holds its place in this list, so a new one goes at the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Animal {
    #[default]
    Fox,
    Bear,
    Cat,
    Rabbit,
    Frog,
    Panda,
    Pig,
    Owl,
    Lion,
    Mouse,
    Dog,
    /// It also stands for an animal of a later release.
    #[serde(other)]
    Chick,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub animal: Animal,
    /// May be empty.
    pub name: String,
    /// Drawn by chance, to tell one tablet's fox from another's. It is 0 until a report or the teacher's page needs it.
    pub tag: u32,
}

impl Profile {
    /// In characters.
    pub const LONGEST_NAME: usize = 40;

    /// A name as it was typed, on one line. `None` if it is too long.
    pub fn tidy_name(typed: &str) -> Option<String> {
        Some(clean::one_line(typed)).filter(|name| name.chars().count() <= Profile::LONGEST_NAME)
    }

    pub fn tagged(self, seed: u32) -> Profile {
        Profile { tag: if self.tag == 0 { seed.max(1) } else { self.tag }, ..self }
    }

    pub fn label(&self, texts: &Texts) -> String {
        if self.name.is_empty() { (texts.players.animal)(self.animal).into() } else { self.name.clone() }
    }
}

/// The players of a device, by their ids. There is always one.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub all: Vec<(PlayerId, Profile)>,
    pub playing: PlayerId,
}

impl Default for Roster {
    fn default() -> Roster {
        Roster { all: vec![(1, Profile::default())], playing: 1 }
    }
}

impl Roster {
    pub const MOST: usize = 40;

    pub fn has(&self, id: PlayerId) -> bool {
        self.all.iter().any(|&(other, _)| other == id)
    }

    pub fn current(&self) -> Profile {
        self.all.iter().find(|&&(id, _)| id == self.playing).map(|(_, profile)| profile.clone()).unwrap_or_default()
    }

    pub fn set_current(&mut self, profile: &Profile) {
        self.all.iter_mut().filter(|(id, _)| *id == self.playing).for_each(|(_, old)| *old = profile.clone());
    }

    pub fn is_shared(&self) -> bool {
        self.all.len() > 1
    }

    pub fn is_full(&self) -> bool {
        self.all.len() >= Roster::MOST
    }

    /// One that the fewest players have.
    pub fn rarest_animal(&self) -> Animal {
        let owners = |animal: &Animal| self.all.iter().filter(|(_, profile)| profile.animal == *animal).count();
        Animal::iter().min_by_key(owners).unwrap_or_default()
    }

    /// How many players before this one have the same animal. Their pictures differ by the colour behind it.
    pub fn shade(&self, id: PlayerId, animal: Animal) -> usize {
        self.all.iter().filter(|(other, profile)| *other < id && profile.animal == animal).count()
    }
}

/// Hands the board to another player.
#[derive(Clone, Debug, PartialEq)]
pub enum Reseating {
    Switch(PlayerId),
    Add(Profile),
    /// The one who is playing.
    Remove,
}
