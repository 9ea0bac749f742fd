//! Each part of the stored data has a key of its own. So tabs never overwrite each other's parts, and a part that can't
//! be read costs no other.

use crate::app::Setting;
use crate::players::PlayerId;
use derive_more::Display;
use strum::VariantNames;

/// Holds the format's version. A later format takes another prefix, and leaves these keys for a site that rolls back.
const PREFIX: &str = "pozitia-initiala:2:";

#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum Key<'a> {
    #[display("{PREFIX}setting:{_0}")]
    Setting(&'a str),
    #[display("{PREFIX}player:{_0}:{_1}")]
    Own(PlayerId, Part<'a>),
    /// The player who was chosen last.
    #[display("{PREFIX}playing")]
    Playing,
    /// The highest id that has been given.
    #[display("{PREFIX}last-player")]
    LastPlayer,
    #[display("{PREFIX}editor")]
    Editor,
    /// The reports that a teacher has gathered.
    #[display("{PREFIX}class")]
    Class,
    /// A checksum of each part of version 1 that has been taken over.
    #[display("{PREFIX}migrated")]
    Migrated,
    /// Holds the key that the text stood under.
    #[display("{PREFIX}aside:{_0}")]
    Aside(&'a str),
    /// In the tab's own storage. Holds the page's place in the tab, and its address.
    #[display("{PREFIX}visit:{_0}")]
    Visit(&'a str),
}

/// What is filed under a player.
#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum Part<'a> {
    #[display("profile")]
    Profile,
    /// Holds the task's id.
    #[display("result:{_0}")]
    Result(&'a str),
    /// Holds the link's name.
    #[display("game:{_0}")]
    Game(&'a str),
    /// Holds the course's name.
    #[display("course:{_0}")]
    Course(&'a str),
}

impl Key<'_> {
    /// The key of a part that a launch reads. Any other key may be a later release's or the site's, and is left alone.
    pub fn read(text: &str) -> Option<Key<'_>> {
        let text = text.strip_prefix(PREFIX)?;
        match text.split_once(':') {
            Some(("setting", name)) if Setting::VARIANTS.contains(&name) => Some(Key::Setting(name)),
            Some(("player", rest)) => {
                let (id, part) = rest.split_once(':')?;
                Some(Key::Own(id.parse().ok()?, Part::read(part)?))
            }
            _ => (text == "editor").then_some(Key::Editor),
        }
    }
}

impl Part<'_> {
    pub fn read(text: &str) -> Option<Part<'_>> {
        match text.split_once(':') {
            Some(("result", task)) => Some(Part::Result(task)),
            Some(("game", link)) => Some(Part::Game(link)),
            Some(("course", name)) => Some(Part::Course(name)),
            _ => (text == "profile").then_some(Part::Profile),
        }
    }

    /// Whether it holds a part of a player's `Results`.
    pub fn is_result(self) -> bool {
        matches!(self, Part::Result(_) | Part::Course(_))
    }
}
