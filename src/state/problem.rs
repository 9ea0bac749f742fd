//! What goes wrong, as data, so that it can be put in whichever language is chosen.

use crate::core::{Move, PositionError, Refusal};
use crate::i18n::{Texts, fill};

/// A fault in a link or in a host's message.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    BadValue {
        name: &'static str,
        value: String,
        expected: Expected,
    },
    TooLong(&'static str),
    BadPosition(PositionError),
    TooManyMoves,
    /// Counts moves from 1.
    UnreadableMove(usize, String),
    IllegalMove(usize, Move, Refusal),
    MessageTooLarge,
    MalformedMessage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expected {
    Number(usize, usize),
    OneOf(&'static [&'static str]),
    Language,
    Address,
    HelpCounts,
}

impl Problem {
    /// The `code` of an `error` message.
    pub fn code(&self) -> &'static str {
        match self {
            Problem::BadValue { .. } => "bad-option",
            Problem::BadPosition(_) => "bad-position",
            Problem::UnreadableMove(..) | Problem::IllegalMove(..) => "bad-moves",
            Problem::TooLong(_) | Problem::TooManyMoves | Problem::MessageTooLarge => "too-large",
            Problem::MalformedMessage => "bad-message",
        }
    }

    pub fn describe(&self, texts: &Texts) -> String {
        let words = &texts.problems;
        match self {
            Problem::BadValue { name, value, expected } => {
                fill(words.bad_value, &[name, &excerpt(value), &expected.describe(texts)])
            }
            Problem::TooLong(name) => fill(words.too_long, &[name]),
            Problem::BadPosition(error) => fill(words.bad_position, &[&texts.position_error(*error)]),
            Problem::TooManyMoves => words.too_many_moves.into(),
            Problem::UnreadableMove(number, text) => fill(words.unreadable_move, &[number, &excerpt(text)]),
            Problem::IllegalMove(number, played, refusal) => {
                fill(words.illegal_move, &[number, played, &texts.refusal(*refusal)])
            }
            Problem::MessageTooLarge => words.message_too_large.into(),
            Problem::MalformedMessage => words.malformed_message.into(),
        }
    }
}

impl Expected {
    fn describe(self, texts: &Texts) -> String {
        let words = &texts.problems;
        match self {
            Expected::Number(least, most) => fill(words.expected_number, &[&least, &most]),
            Expected::OneOf(values) => values.join(", "),
            Expected::Language => crate::i18n::Language::all().map(|it| it.code()).collect::<Vec<_>>().join(", "),
            Expected::Address => words.expected_address.into(),
            Expected::HelpCounts => words.expected_help.into(),
        }
    }
}

/// Enough of a bad value to recognise it by.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
