//! What the embedding page asks of the game.

use super::{GAME_NAME, Problem, json};
use serde::Deserialize;
use serde::de::{Deserializer, MapAccess, SeqAccess, Visitor};
use std::fmt;

pub const LARGEST_MESSAGE: usize = 64 * 1024;

#[derive(Debug, PartialEq)]
pub enum Command {
    /// Holds the options' names and values, as an address would.
    Load(Vec<(String, String)>),
    Restart,
    Pause,
    Resume,
    GetState,
}

#[derive(Deserialize)]
struct Message {
    target: String,
    r#type: String,
    options: Option<Value>,
}

impl Command {
    /// `Ok(None)` for a message that is not a command to this game.
    pub fn read(text: &str) -> Result<Option<Command>, Problem> {
        if text.len() > LARGEST_MESSAGE {
            return Err(Problem::MessageTooLarge);
        }
        let Some(message) = json::read::<Message>(text).filter(|message| message.target == GAME_NAME) else {
            return Ok(None);
        };
        Ok(Some(match (message.r#type.as_str(), message.options) {
            ("load", Some(Value::Object(pairs))) => Command::Load(pairs),
            ("load", None) => Command::Load(Vec::new()),
            ("load", Some(Value::Text(_))) => return Err(Problem::MalformedMessage),
            ("restart", _) => Command::Restart,
            ("pause", _) => Command::Pause,
            ("resume", _) => Command::Resume,
            ("get-state", _) => Command::GetState,
            _ => return Ok(None),
        }))
    }
}

/// Any JSON value, as text. One of the wrong kind still gets a text, so that the option reader can refuse it by name,
/// or ignore it under an unknown one.
enum Value {
    Text(String),
    Object(Vec<(String, String)>),
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Value, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("any value")
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(Value::Text(text.into()))
    }

    fn visit_u64<E>(self, count: u64) -> Result<Value, E> {
        Ok(Value::Text(count.to_string()))
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Value, E> {
        Ok(Value::Text(truth.to_string()))
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Text(String::new()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, _: A) -> Result<Value, A::Error> {
        Ok(Value::Text(NOT_A_VALUE.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut pairs = Vec::new();
        while let Some((name, value)) = entries.next_entry()? {
            pairs.push((name, if let Value::Text(text) = value { text } else { NOT_A_VALUE.into() }));
        }
        Ok(Value::Object(pairs))
    }
}

/// Stands for a list or an object. No option accepts it; the colon keeps it from passing as a relative address.
const NOT_A_VALUE: &str = "{…: …}";
