//! Each part of the stored data has a key of its own. So tabs never overwrite each other's parts, and a part that can't
//! be read costs no other.

use crate::app::Setting;
use derive_more::Display;
use strum::VariantNames;

/// Holds the format's version. A later format takes another prefix, and leaves these keys for a site that rolls back.
const PREFIX: &str = "pozitia-initiala:2:";
/// All progress is filed under a player's id. A device has one player so far.
const PLAYER: &str = "player:1:";

#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum Key<'a> {
    #[display("{PREFIX}setting:{_0}")]
    Setting(&'a str),
    /// Holds the task's id.
    #[display("{PREFIX}{PLAYER}result:{_0}")]
    Result(&'a str),
    /// Holds the link's name.
    #[display("{PREFIX}{PLAYER}game:{_0}")]
    Game(&'a str),
    /// Holds the course's name.
    #[display("{PREFIX}{PLAYER}course:{_0}")]
    Course(&'a str),
    #[display("{PREFIX}editor")]
    Editor,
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

impl Key<'_> {
    /// The key of a part that a launch reads. Any other key may be a later release's, and is left alone.
    pub fn read(text: &str) -> Option<Key<'_>> {
        let text = text.strip_prefix(PREFIX)?;
        match text.strip_prefix(PLAYER).unwrap_or(text).split_once(':') {
            Some(("setting", name)) if Setting::VARIANTS.contains(&name) => Some(Key::Setting(name)),
            Some(("result", task)) => Some(Key::Result(task)),
            Some(("game", link)) => Some(Key::Game(link)),
            Some(("course", name)) => Some(Key::Course(name)),
            _ => (text == "editor").then_some(Key::Editor),
        }
    }

    /// Whether it holds a part of a player's `Results`.
    pub fn is_result(&self) -> bool {
        matches!(self, Key::Result(_) | Key::Course(_))
    }
}

/// The site around the game may store things too.
pub fn is_about_results(key: &str) -> bool {
    Key::read(key).is_some_and(|key| key.is_result())
}
