//! The preferences that a device remembers.

use super::options::origin_of;
use crate::i18n::Language;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// A language code.
    pub language: String,
    pub theme: Theme,
    pub sound: bool,
    /// A faint picture of each piece on its home square.
    pub ghosts: bool,
    /// The far side's panel and pieces are turned towards the child who sits there.
    pub face_to_face: bool,
    /// Where others can open the game, for a copy whose own address is private. Empty until it is asked for.
    pub public_address: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    Sound(bool),
    Ghosts(bool),
    FaceToFace(bool),
    PublicAddress(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
pub enum Theme {
    Auto,
    Light,
    Dark,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: Language::DEFAULT.code().into(),
            theme: Theme::Auto,
            sound: true,
            ghosts: false,
            face_to_face: false,
            public_address: String::new(),
        }
    }
}

impl Settings {
    pub fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::Language(language) => self.language = language.code().into(),
            Setting::Theme(theme) => self.theme = theme,
            Setting::Sound(on) => self.sound = on,
            Setting::Ghosts(on) => self.ghosts = on,
            Setting::FaceToFace(on) => self.face_to_face = on,
            Setting::PublicAddress(address) => self.public_address = address,
        }
    }

    /// What a teacher typed as the game's public address, without any options. `None` unless it is a web address.
    pub fn read_public_address(typed: &str) -> Option<String> {
        let address = typed.trim().split(['?', '#']).next()?;
        let is_bare_host = address.split('/').next().is_some_and(|host| host.contains('.') && !host.contains(':'));
        let address = if is_bare_host { format!("https://{address}") } else { address.into() };
        let is_plain = !address.contains([' ', '"', '<', '>']);
        origin_of(&address).filter(|_| is_plain).map(|_| address)
    }
}

impl Theme {
    pub const ALL: [Theme; 3] = [Theme::Auto, Theme::Light, Theme::Dark];

    pub fn code(self) -> &'static str {
        ["auto", "light", "dark"][self as usize]
    }
}

impl From<Theme> for &'static str {
    fn from(theme: Theme) -> Self {
        theme.code()
    }
}

impl TryFrom<String> for Theme {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Theme, Self::Error> {
        Theme::ALL.into_iter().find(|theme| theme.code() == code).ok_or("unknown theme")
    }
}
