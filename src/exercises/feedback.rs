//! How an exercise answers an action. It says what happened, and the reducer decides who hears of it.

use crate::core::{Move, Piece, Side, Square, Squares};
use crate::i18n::{Texts, Words};
use crate::model::{Line, OfKind, Slip};

pub struct Feedback {
    pub texts: &'static Texts,
    pub events: Vec<Event>,
    sentences: Vec<String>,
    aloud: Words,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Moved {
        side: Side,
        played: Move,
        /// It brings a piece home, or takes one.
        is_gain: bool,
    },
    Placed,
    /// An apple, a right answer or a piece's own square.
    Found,
    Refused,
    /// The child has come nearer to the end.
    Advanced,
    /// The child's move was allowed, but led no nearer.
    Wasted,
    /// A hint or a take-back.
    Helped,
    Slipped(Slip),
}

impl Feedback {
    pub fn new(texts: &'static Texts) -> Feedback {
        Feedback { texts, events: Vec::new(), sentences: Vec::new(), aloud: Words::default() }
    }

    /// Adds to what a screen reader says.
    pub fn announce(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    /// Adds to what the guide's voice says.
    pub fn speak(&mut self, words: Words) {
        self.aloud = std::mem::take(&mut self.aloud).and(words);
    }

    pub fn announce_and_speak(&mut self, words: Words) {
        self.announce(&words.text);
        self.speak(words);
    }

    /// For what a child can see happen.
    pub fn report(&mut self, event: Event, sentence: impl Into<String>) {
        self.events.push(event);
        self.announce(sentence);
    }

    /// For a refusal or a hint, which a child who can't read needs to hear.
    pub fn tell(&mut self, event: Event, words: Words) {
        self.events.push(event);
        self.announce_and_speak(words);
    }

    /// The voice names the piece, and a screen reader also says where it can go.
    pub fn pick_up(&mut self, piece: Piece, from: Square, reach: Squares) {
        let texts = self.texts;
        self.speak(texts.say(Line::Kind(OfKind::Piece, piece.kind)));
        self.announce((texts.board.picked_up)(piece, from));
        self.announce(if reach.is_empty() {
            texts.race.stuck.into()
        } else {
            (texts.race.can_go)(&String::from(reach))
        });
    }

    pub fn let_go(&mut self, held: Option<Square>) {
        if held.is_some() {
            self.announce(self.texts.board.let_go);
        }
    }

    pub fn note_move(&mut self, is_wasted: bool) {
        self.events.push(if is_wasted { Event::Wasted } else { Event::Advanced });
    }

    pub fn note_slip(&mut self, slip: Option<Slip>) {
        self.events.extend(slip.map(Event::Slipped));
    }

    pub fn announced(&self) -> Option<String> {
        (!self.sentences.is_empty()).then(|| self.sentences.join(" "))
    }

    pub fn spoken(&self) -> Option<Words> {
        (!self.aloud.text.is_empty()).then(|| self.aloud.clone())
    }
}
