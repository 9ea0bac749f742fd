//! Every word that the game shows or says. A language is one file that fills in [`Texts`], listed in `LANGUAGES`
//! and `DESKS`.

mod en;
mod hu;
mod ro;
mod table;
#[cfg(test)]
mod tests;

pub use table::{Requests, Text, Texts, Topic};

use crate::teacher::DeskTexts;
use serde::{Deserialize, Serialize};
use std::fmt;
use yew::prelude::*;

const COUNT: usize = 3;
/// The default comes first.
static LANGUAGES: [&Texts; COUNT] = [&ro::TEXTS, &en::TEXTS, &hu::TEXTS];
/// In the same order. Only the teacher's page reads these, so the game's binary leaves them out.
static DESKS: [&DeskTexts; COUNT] = [&ro::DESK, &en::DESK, &hu::DESK];

/// It is stored as its code. One that this release lacks is read as the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Language> {
        (0..COUNT).map(Language)
    }

    /// Reads `en`, and also `EN-gb` or `en_US`.
    pub fn from_code(code: &str) -> Option<Language> {
        Language::all().find(|language| starts_with_code(code, language.texts().code))
    }

    /// Whether a voice's tag names it. Some devices use three letters, as in `ron-ROU`.
    pub fn is_spoken_by(self, tag: &str) -> bool {
        [self.texts().code, self.texts().long_code].iter().any(|code| starts_with_code(tag, code))
    }

    pub fn texts(self) -> &'static Texts {
        LANGUAGES[self.0]
    }

    pub fn desk_texts(self) -> &'static DeskTexts {
        DESKS[self.0]
    }
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.texts().code)
    }
}

impl From<Language> for String {
    fn from(language: Language) -> String {
        language.to_string()
    }
}

impl From<String> for Language {
    fn from(code: String) -> Language {
        Language::from_code(&code).unwrap_or_default()
    }
}

/// The one that the nearest `ContextProvider<Language>` gives.
#[hook]
pub fn use_language() -> Language {
    use_context::<Language>().unwrap_or_default()
}

#[hook]
pub fn use_texts() -> &'static Texts {
    use_language().texts()
}

#[hook]
pub fn use_desk_texts() -> &'static DeskTexts {
    use_language().desk_texts()
}

fn starts_with_code(tag: &str, code: &str) -> bool {
    tag.split(['-', '_']).next().is_some_and(|first| first.eq_ignore_ascii_case(code))
}

/// The text with its first letter as a capital.
fn capital(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    upper_case(first) + rest
}

/// The browser knows every capital already, and Rust's own table of them would add 8 KB to the download.
fn upper_case(text: &str) -> String {
    if cfg!(target_arch = "wasm32") { js_sys::JsString::from(text).to_upper_case().into() } else { text.to_uppercase() }
}

/// Like `task 2` or `tasks 2, 3 and 4`, from the noun's two forms and the word for "and".
fn numbered([one, many]: [Text; 2], and: Text, numbers: &[usize]) -> String {
    let mut numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let last = numbers.pop().unwrap_or_default();
    if numbers.is_empty() { format!("{one} {last}") } else { format!("{many} {} {and} {last}", numbers.join(", ")) }
}
