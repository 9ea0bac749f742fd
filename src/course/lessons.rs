//! The lessons: each is a position for one side. Their words are in the language files, in the same order.

use crate::core::Position;
use crate::i18n::{Texts, Topic};

/// Links and stored games name a lesson by its number, so new ones go at the end and released ones never change.
const LESSONS: &[&str] = &[
    "8/8/8/8/R7/8/8/8",
    "8/8/8/8/8/2R5/5R2/8",
    "8/8/8/8/5B2/8/8/8",
    "8/8/8/8/8/8/2B2B2/8",
    "8/8/8/8/6Q1/8/8/8",
    "8/8/8/8/2K5/8/8/8",
    "8/8/8/8/8/2N5/8/8",
    "8/8/8/8/3NN3/8/8/8",
    "8/8/8/8/8/2N5/RBQ5/8",
    "8/8/8/8/8/8/3KQ3/2B2B2",
    "2b2b2/8/3kq3/8/8/8/8/8",
    "8/8/8/8/8/8/8/2BKQB2",
    "8/8/8/8/8/8/8/1NR1K3",
    "8/8/8/8/R2Q4/N7/3B4/8",
    "8/8/8/8/8/8/8/1NBKRBN1",
    "8/8/8/8/8/8/8/BRN5",
    "8/8/8/8/R2Q3R/N3B2N/4K1B1/8",
    "8/8/8/8/8/8/8/RBNKQNBR",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson(usize);

impl Lesson {
    pub const COUNT: usize = LESSONS.len();
    pub const FIRST: Lesson = Lesson(1);

    pub fn numbered(number: usize) -> Option<Lesson> {
        (1..=Lesson::COUNT).contains(&number).then_some(Lesson(number))
    }

    pub fn all() -> impl Iterator<Item = Lesson> {
        (1..=Lesson::COUNT).map(Lesson)
    }

    pub fn number(self) -> usize {
        self.0
    }

    pub fn position(self) -> Position {
        LESSONS[self.0 - 1].parse().expect("the tests read every lesson")
    }

    pub fn words(self, texts: &Texts) -> Topic {
        texts.lessons[self.0 - 1]
    }

    pub fn heading(self, texts: &Texts) -> String {
        format!("{}. {}", self.0, self.words(texts).title)
    }

    /// Lessons with a single kind of piece are where its home is learnt, so they show it.
    pub fn shows_ghosts(self) -> bool {
        let setup = self.position().setup();
        setup.pieces().all(|(_, piece)| setup.count(piece) == setup.pieces().count())
    }
}
