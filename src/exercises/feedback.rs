//! How an exercise answers an action. It says what happened, and the reducer decides who hears of it.

use super::Slip;
use crate::core::Move;
use crate::i18n::Texts;

pub struct Feedback {
    pub texts: &'static Texts,
    pub events: Vec<Event>,
    sentences: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Moved {
        played: Move,
        is_home: bool,
    },
    Placed,
    Refused,
    /// A hint or a take-back.
    Helped,
    Slipped(Slip),
}

impl Feedback {
    pub fn new(texts: &'static Texts) -> Feedback {
        Feedback { texts, events: Vec::new(), sentences: Vec::new() }
    }

    /// Adds to what a screen reader says.
    pub fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    pub fn report(&mut self, event: Event, sentence: impl Into<String>) {
        self.events.push(event);
        self.say(sentence);
    }

    pub fn note_slip(&mut self, slip: Option<Slip>) {
        self.events.extend(slip.map(Event::Slipped));
    }

    pub fn said(&self) -> Option<String> {
        (!self.sentences.is_empty()).then(|| self.sentences.join(" "))
    }
}
