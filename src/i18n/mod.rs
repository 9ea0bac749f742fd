//! Every word that the game shows or says. A language is one file in `languages/` that fills in `Texts`.

mod phrases;
#[cfg(test)]
mod tests;
mod texts;

pub use texts::Texts;

use std::fmt::{Display, Write};

// A module for each file in `languages/`, and `LANGUAGES`, which lists their texts with the default first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Language(usize);

impl Language {
    pub const DEFAULT: Language = Language(0);

    pub fn all() -> impl Iterator<Item = Language> {
        (0..LANGUAGES.len()).map(Language)
    }

    /// Reads `en`, and also `EN-gb` or `en_US`.
    pub fn from_code(code: &str) -> Option<Language> {
        let code = code.split(['-', '_']).next()?;
        Language::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        self.texts().code
    }

    pub fn texts(self) -> &'static Texts {
        LANGUAGES[self.0]
    }
}

/// Puts `values` in place of `{0}`, `{1}`, … `{^0}` also makes the value's first letter a capital, if it is ASCII.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, (slot, after))) = rest.split_once('{').and_then(|(a, b)| Some((a, b.split_once('}')?))) {
        filled.push_str(before);
        let start = filled.len();
        let index = slot.bytes().last().map(|digit| usize::from(digit.wrapping_sub(b'0')));
        if let Some(value) = index.and_then(|index| values.get(index)) {
            // Writing to a string can't fail.
            let _ = write!(filled, "{value}");
        }
        if let Some(first) = filled.get_mut(start..=start).filter(|_| slot.starts_with('^')) {
            first.make_ascii_uppercase();
        }
        rest = after;
    }
    filled + rest
}
