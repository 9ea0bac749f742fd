//! Reads JSON into serde types.
//!
//! serde_json's own reader would add 14 KB to the download, mostly for floats and error texts that the game never
//! uses. So hifijson parses the text, and this hands its tree to serde.

use hifijson::token::Lex;
use hifijson::{SliceLexer, value};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use std::{borrow::Cow, fmt};

/// Far more than any real message needs, and too little to overflow the stack.
const DEEPEST_NESTING: usize = 32;

/// `None` for text that is not JSON, or not of the type's shape.
pub fn read<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Node(&parse(text)?)).ok()
}

type Tree<'a> = value::Value<&'a str, Cow<'a, str>>;

fn parse(text: &str) -> Option<Tree<'_>> {
    let mut lexer = SliceLexer::new(text.as_bytes());
    lexer.exactly_one(Lex::ws_peek, |next, lexer| value::parse_bounded(DEEPEST_NESTING, next, lexer)).ok()
}

struct Node<'a>(&'a Tree<'a>);

impl<'de> Deserializer<'de> for Node<'_> {
    type Error = WrongShape;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        match self.0 {
            Tree::Null => visitor.visit_unit(),
            Tree::Bool(truth) => visitor.visit_bool(*truth),
            // Any other number than a count stays as it was written.
            Tree::Number((digits, _)) => match digits.parse() {
                Ok(count) => visitor.visit_u64(count),
                Err(_) => visitor.visit_str(digits),
            },
            Tree::String(text) => visitor.visit_str(text),
            Tree::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Node))),
            Tree::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        let Tree::Object(entries) = self.0 else { return Err(WrongShape) };
        visitor.visit_map(MapDeserializer::new(entries.iter().map(|(name, value)| (name.as_ref(), Node(value)))))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, WrongShape> {
        self.deserialize_map(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, WrongShape> {
        if matches!(self.0, Tree::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq
        tuple tuple_struct enum identifier ignored_any
    }
}

impl<'de> IntoDeserializer<'de, WrongShape> for Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

#[derive(Debug)]
struct WrongShape;

impl de::Error for WrongShape {
    fn custom<T>(_: T) -> WrongShape {
        WrongShape
    }
}

impl fmt::Display for WrongShape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON of the wrong shape")
    }
}

impl std::error::Error for WrongShape {}
