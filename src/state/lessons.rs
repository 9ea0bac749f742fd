//! The lessons, in order. Links and stored stars name a lesson by its number, so new ones go at the end.

use crate::core::Position;
use crate::i18n::{LessonTexts, Texts, Topic};

type Words = fn(&LessonTexts) -> &Topic;

const LESSONS: &[(&str, Words)] = &[
    ("8/8/8/8/R7/8/8/8", |words| &words.rook),
    ("8/8/8/8/8/2R5/5R2/8", |words| &words.two_rooks),
    ("8/8/8/8/5B2/8/8/8", |words| &words.bishop),
    ("8/8/8/8/8/8/2B2B2/8", |words| &words.bishops_colour),
    ("8/8/8/8/6Q1/8/8/8", |words| &words.queen),
    ("8/8/8/8/2K5/8/8/8", |words| &words.king),
    ("8/8/8/8/8/2N5/8/8", |words| &words.knight),
    ("8/8/8/8/3NN3/8/8/8", |words| &words.two_knights),
    ("8/8/8/8/8/2N5/RBQ5/8", |words| &words.jumping),
    ("8/8/8/8/8/8/3KQ3/2B2B2", |words| &words.queens_colour),
    ("2b2b2/8/3kq3/8/8/8/8/8", |words| &words.black_side),
    ("8/8/8/8/8/8/8/2BKQB2", |words| &words.royal_swap),
    ("8/8/8/8/8/8/8/1NR1K3", |words| &words.way_round),
    ("8/8/8/8/R2Q4/N7/3B4/8", |words| &words.order),
    ("8/8/8/8/8/8/8/1NBKRBN1", |words| &words.making_room),
    ("8/8/8/8/8/8/8/BRN5", |words| &words.from_the_corner),
    ("8/8/8/8/R2Q3R/N3B2N/4K1B1/8", |words| &words.whole_army),
    ("8/8/8/8/8/8/8/RBNKQNBR", |words| &words.jumbled_row),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    number: usize,
    position: Position,
}

impl Lesson {
    pub const COUNT: usize = LESSONS.len();

    pub fn numbered(number: usize) -> Option<Lesson> {
        let (fen, _) = LESSONS.get(number.checked_sub(1)?)?;
        Some(Lesson { number, position: Position::from_fen(fen).ok()? })
    }

    pub fn first() -> Lesson {
        Lesson::numbered(1).expect("the tests read every lesson")
    }

    pub fn all() -> impl Iterator<Item = Lesson> {
        (1..=Lesson::COUNT).filter_map(Lesson::numbered)
    }

    pub fn number(self) -> usize {
        self.number
    }

    pub fn next(self) -> Option<Lesson> {
        Lesson::numbered(self.number + 1)
    }

    pub fn position(self) -> Position {
        self.position
    }

    /// Lessons with a single kind of piece are where its home is learnt, so they show it.
    pub fn shows_homes(self) -> bool {
        let setup = self.position.setup();
        setup.pieces().all(|(_, piece)| setup.count(piece) == setup.pieces().count())
    }

    pub fn words(self, texts: &Texts) -> &Topic {
        LESSONS[self.number - 1].1(&texts.lessons)
    }
}
