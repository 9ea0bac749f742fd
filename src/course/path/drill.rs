//! One task of a practice, made afresh from a seed.

use super::{Idea, Work, work};
use crate::core::{HOME_ROW, Kind, Place, Side, Square, Squares, movement};
use crate::exercises::quiz::{Dress, Pick, Question, Spot};
use crate::exercises::setup::guided;
use crate::exercises::{Slip, Spec, collect};
use crate::i18n::{Text, Texts};
use fastrand::Rng;
use std::fmt;
use strum::IntoEnumIterator;

/// Enough that a child seldom gets them all right by luck.
const QUESTIONS: usize = 4;
const APPLES: usize = 3;
const ROCKS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    /// The slip that it would bring out.
    pub subject: Slip,
    /// Its place in the practice, from 1.
    pub number: u8,
    pub seed: u16,
}

enum Made {
    Work(Work),
    Questions(Vec<Question>),
}

impl Drill {
    pub const IN_A_PRACTICE: u8 = 5;

    pub fn subjects() -> impl Iterator<Item = Slip> {
        Slip::iter().filter(|&slip| slip != Slip::Unknown)
    }

    /// All drills on a subject share one result.
    pub fn result_id(subject: Slip) -> String {
        format!("practice-{subject}")
    }

    /// Reads its id.
    pub fn parse(id: &str) -> Option<Drill> {
        let (rest, seed) = id.rsplit_once('-')?;
        let (subject, number) = rest.rsplit_once('-')?;
        Some(Drill {
            subject: Drill::subjects().find(|&slip| Drill::result_id(slip) == subject)?,
            number: number.parse().ok().filter(|number| (1..=Drill::IN_A_PRACTICE).contains(number))?,
            seed: seed.parse().ok()?,
        })
    }

    pub fn name(self, texts: &Texts) -> String {
        format!("{} {}/{}", texts.path.practice, self.number, Drill::IN_A_PRACTICE)
    }

    pub fn spec(self) -> Spec {
        match self.make() {
            Made::Work(work) => work.spec(),
            Made::Questions(questions) => Spec::Quiz(questions),
        }
    }

    pub fn brief(self, texts: &Texts) -> Option<Text> {
        if let Made::Work(work) = self.make() { work.brief(texts) } else { None }
    }

    fn make(self) -> Made {
        let rng = &mut Rng::with_seed(self.seed.into());
        let mut questions = |ask: fn(&mut Rng) -> Question| Made::Questions((0..QUESTIONS).map(|_| ask(rng)).collect());
        match self.subject {
            Slip::KingAndQueenSwapped => row(rng, [3, 4], Idea::QueenOnHerColour),
            Slip::KnightAndBishopSwapped => row(rng, [1, 2], Idea::FromTheCorners),
            Slip::OtherBishopsHome => questions(|rng| Question::Spot(Spot::BishopsHome(any_square(rng, 1..4)))),
            Slip::BoardTurned => questions(|rng| work::lies(if rng.bool() { Dress::Pieces } else { Dress::Nothing })),
            Slip::SquareName if self.seed.is_multiple_of(2) => {
                questions(|rng| Question::Pick(Pick::Name(Place::Square(any_square(rng, 0..8)))))
            }
            Slip::SquareName => questions(|rng| {
                Question::Spot(Spot::Find { place: Place::Square(any_square(rng, 0..8)), is_aided: false })
            }),
            subject => {
                orchard(rng, Kind::iter().find(|&kind| Slip::of_move(kind) == Some(subject)).unwrap_or(Kind::Rook))
            }
        }
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}-{}", Drill::result_id(self.subject), self.number, self.seed)
    }
}

fn any_square(rng: &mut Rng, ranks: std::ops::Range<u8>) -> Square {
    Square::new(rng.u8(0..8), rng.u8(ranks))
}

/// Tells apart the pieces of two files, on both sides of the board: by setting them up, spotting or picking.
fn row(rng: &mut Rng, files: [u8; 2], idea: Idea) -> Made {
    let mut asked: Vec<(Side, u8)> = Side::iter().flat_map(|side| files.map(|file| (side, file))).collect();
    rng.shuffle(&mut asked);
    let asking = |ask: fn((Side, u8)) -> Question| Made::Questions(asked.iter().copied().map(ask).collect());
    match rng.u8(0..3) {
        0 => asking(|(side, file)| work::home(side, HOME_ROW[usize::from(file)])),
        1 => asking(|(side, file)| Question::Pick(Pick::Missing { side, file, is_aided: false })),
        _ => {
            let is_wanted = |square: &Square| files.contains(&square.file()) || files.contains(&(7 - square.file()));
            let wanted: Squares = Squares::BACK_RANKS.iter().filter(is_wanted).collect();
            let (given, seat) = (Squares::BACK_RANKS & !wanted, asked[0].0);
            Made::Work(Work::Setup(idea, guided::Spec { wanted, given, aid: guided::Aid::Houses, seat }))
        }
    }
}

/// The apples lie along a walk that the piece can take, so it can reach them all.
fn orchard(rng: &mut Rng, kind: Kind) -> Made {
    loop {
        let start = any_square(rng, 0..4);
        let rocks = (0..ROCKS).map(|_| any_square(rng, 0..4)).collect::<Squares>().without(start);
        let walls = rocks | Squares::half(Side::Black);
        let onward =
            |&from: &Square| rng.choice(movement::reach(kind, from, Squares::NONE, walls).iter().collect::<Vec<_>>());
        let apples = std::iter::successors(Some(start), onward).take(APPLES + 1).collect::<Squares>().without(start);
        if apples.size() == APPLES {
            return Made::Work(Work::Collect(
                Idea::NoDots,
                collect::Spec { kind, start, apples, rocks, aid: collect::Aid::Nothing },
            ));
        }
    }
}
