//! What a step can ask for, and the short ways in which the table of steps writes it.

use super::Idea;
use crate::core::{Kind, Piece, Place, Side, Square, Squares};
use crate::course::{Lesson, Task, Variant};
use crate::exercises::quiz::{Dress, Pick, Question, Spot};
use crate::exercises::setup::guided;
use crate::exercises::{Players, Spec, collect, race};
use crate::i18n::{Text, Texts};

#[derive(Clone, Copy, Debug)]
pub enum Work {
    /// A released lesson, by its number, with its homes shown. Its stars count for the step.
    Lesson(usize),
    /// A position, with its homes shown. With two armies the easy computer plays Black.
    Race(Idea, &'static str),
    /// The same with only the target row to go by.
    BareRace(Idea, &'static str),
    FirstVariant(Idea, Players),
    Collect(Idea, collect::Spec),
    Quiz(&'static [Question]),
    Setup(Idea, guided::Spec),
}

impl Work {
    pub fn spec(self) -> Spec {
        let race = |position, shows_homes| {
            Spec::Race(race::Spec { position, shows_homes, shows_way: self.lesson() == Some(Lesson::FIRST) })
        };
        let read = |fen: &str| fen.parse().expect("the tests play every step");
        match self {
            Work::Lesson(_) => race(self.lesson().unwrap_or(Lesson::FIRST).position(), true),
            Work::Race(_, fen) => race(read(fen), true),
            Work::BareRace(_, fen) => race(read(fen), false),
            Work::FirstVariant(..) => Task::Variant(Variant::FIRST).spec(),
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
            Race(idea, _) | BareRace(idea, _) | FirstVariant(idea, _) | Collect(idea, _) | Setup(idea, _) => {
                Some((texts.path.idea)(idea))
            }
            Lesson(_) | Quiz(_) => self.lesson().map(|lesson| lesson.words(texts).idea),
        }
    }

    /// Steps that are done with the same sort of press share this.
    pub fn manner(self) -> &'static str {
        match self {
            Work::Lesson(_) | Work::Race(..) | Work::BareRace(..) | Work::FirstVariant(..) => "race",
            Work::Collect(..) => "collect",
            Work::Quiz(questions) => questions[0].manner(),
            Work::Setup(..) => "setup",
        }
    }
}

pub const fn gather(idea: Idea, kind: Kind, start: &str, apples: &str, rocks: &str, aid: collect::Aid) -> Work {
    let (start, apples, rocks) = (Square::named(start), Squares::named(apples), Squares::named(rocks));
    Work::Collect(idea, collect::Spec { kind, start, apples, rocks, aid })
}

pub const fn set_up(idea: Idea, wanted: &str, given: &str, aid: guided::Aid, seat: Side) -> Work {
    Work::Setup(idea, guided::Spec { wanted: Squares::named(wanted), given: Squares::named(given), aid, seat })
}

pub const fn home(side: Side, kind: Kind) -> Question {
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

pub const fn reach(kind: Kind, from: &str) -> Question {
    Question::Spot(Spot::Reach(kind, Square::named(from)))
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
