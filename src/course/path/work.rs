//! What a step can ask for, and the short ways in which the table of steps writes it.

use super::Idea;
use crate::core::{Kind, Piece, Place, Side, Square, Squares};
use crate::course::{Lesson, Variant};
use crate::exercises::quiz::{Dress, Pick, Question, Spot};
use crate::exercises::setup::guided;
use crate::exercises::{Players, Spec, collect, race};
use crate::i18n::{Text, Texts};
use std::mem::discriminant;

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A released lesson, by its number, with its homes shown. Its stars count for the step.
    Lesson(usize),
    /// A position, with its homes shown. With two armies the easy computer plays Black.
    Race(Idea, &'static str),
    /// Against the computer it shows no homes, as in the race itself.
    FirstVariant(Idea, Players),
    Collect(Idea, collect::Spec),
    Quiz(&'static [Question]),
    Setup(Idea, guided::Spec),
}

impl Work {
    pub fn spec(self) -> Spec {
        let race = |position, shows_ghosts| {
            Spec::Race(race::Spec { position, shows_ghosts, shows_way: self.lesson() == Some(Lesson::FIRST) })
        };
        let read = |fen: &str| fen.parse().expect("the tests play every step");
        match self {
            Work::Lesson(_) => race(self.lesson().unwrap_or(Lesson::FIRST).position(), true),
            Work::Race(_, fen) => race(read(fen), true),
            Work::FirstVariant(_, players) => race(Variant::FIRST.position(), players == Players::Solo),
            Work::Collect(_, spec) => Spec::Collect(spec),
            Work::Quiz(questions) => Spec::Quiz(questions.into()),
            Work::Setup(_, spec) => Spec::Setup(spec),
        }
    }

    pub fn lesson(self) -> Option<Lesson> {
        if let Work::Lesson(number) = self { Lesson::numbered(number) } else { None }
    }

    pub fn players(self) -> Players {
        if let Work::FirstVariant(_, players) = self { players } else { Players::Computer }
    }

    /// A quiz has none, since each question has its own.
    pub fn brief(self, texts: &Texts) -> Option<Text> {
        use Work::*;
        match self {
            Race(idea, _) | FirstVariant(idea, _) | Collect(idea, _) | Setup(idea, _) => Some((texts.path.idea)(idea)),
            Lesson(_) => self.lesson().map(|lesson| lesson.words(texts).idea),
            Quiz(_) => None,
        }
    }

    /// Whether both are done with the same sort of press.
    pub fn is_done_like(self, other: Work) -> bool {
        match (self, other) {
            (Work::Quiz(one), Work::Quiz(other)) => one[0].is_asked_like(other[0]),
            _ => discriminant(&self) == discriminant(&other) || (self.is_race() && other.is_race()),
        }
    }

    fn is_race(self) -> bool {
        matches!(self, Work::Lesson(_) | Work::Race(..) | Work::FirstVariant(..))
    }
}

pub const fn gather(idea: Idea, kind: Kind, start: &str, apples: &str, rocks: &str, aid: collect::Aid) -> Work {
    let (start, apples, rocks) = (Square::named(start), Squares::named(apples), Squares::named(rocks));
    Work::Collect(idea, collect::Spec { kind, start, apples, rocks, aid })
}

pub const fn set_up(idea: Idea, wanted: &str, given: &str, aid: guided::Aid, seat: Side) -> Work {
    Work::Setup(idea, guided::Spec { wanted: Squares::named(wanted), given: Squares::named(given), aid, seat })
}

pub const fn where_lives(side: Side, kind: Kind) -> Question {
    Question::Spot(Spot::Home(Piece { side, kind }))
}

pub const fn bishops_home(from: &str) -> Question {
    Question::Spot(Spot::BishopsHome(Square::named(from)))
}

pub const fn find(place: &str, is_aided: bool) -> Question {
    Question::Spot(Spot::Find { place: Place::named(place), is_aided })
}

pub const fn swapped(side: Side, files: &str, is_aided: bool) -> Question {
    Question::Spot(Spot::Swapped { side, files: (file(files, 0), file(files, 1)), is_aided })
}

pub const fn reach(kind: Kind, from: &str, is_aided: bool) -> Question {
    Question::Spot(Spot::Reach { kind, from: Square::named(from), is_aided })
}

pub const fn missing(side: Side, on: &str, is_aided: bool) -> Question {
    Question::Pick(Pick::Missing { side, file: file(on, 0), is_aided })
}

pub const fn mover(kind: Kind, from: &str, among: usize) -> Question {
    Question::Pick(Pick::Mover { kind, from: Square::named(from), among })
}

pub const fn name(place: &str) -> Question {
    Question::Pick(Pick::Name(Place::named(place)))
}

pub const fn lies(dress: Dress) -> Question {
    Question::Pick(Pick::Lies(dress))
}

pub const fn row(swapped_files: &str) -> Question {
    Question::Pick(Pick::Row(file(swapped_files, 0), file(swapped_files, 1)))
}

const fn file(letters: &str, index: usize) -> u8 {
    letters.as_bytes()[index] - b'a'
}
