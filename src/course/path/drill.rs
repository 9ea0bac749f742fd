//! One task of a practice, made afresh from a seed.

use super::{later_steps, questions};
use crate::core::{HOME_ROW, Kind, Place, Side, Square, Squares, movement};
use crate::exercises::quiz::{Dress, Pick, Question, Spot};
use crate::exercises::setup::guided;
use crate::exercises::{Spec, collect};
use crate::i18n::Texts;
use crate::model::{Idea, Line, Slip};
use fastrand::Rng;
use std::fmt;
use strum::IntoEnumIterator;

/// Enough that a child seldom gets them all right by luck.
const QUESTIONS: usize = 4;
const APPLES: usize = 3;
const ROCKS: usize = 3;
/// Ends the id of an aided drill.
const AIDED: &str = "-aided";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    /// The slip that it would bring out.
    pub subject: Slip,
    /// Its place in the practice, from 1.
    pub number: u8,
    pub seed: u16,
    /// For a child who has yet to finish the subject's chapter.
    pub is_aided: bool,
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
        let (rest, seed) = id.trim_end_matches(AIDED).rsplit_once('-')?;
        let (subject, number) = rest.rsplit_once('-')?;
        Some(Drill {
            subject: Drill::subjects().find(|&slip| Drill::result_id(slip) == subject)?,
            number: number.parse().ok().filter(|number| (1..=Drill::IN_A_PRACTICE).contains(number))?,
            seed: seed.parse().ok()?,
            is_aided: id.ends_with(AIDED),
        })
    }

    pub fn name(self, texts: &Texts) -> String {
        format!("{} {}/{}", texts.path.practice, self.number, Drill::IN_A_PRACTICE)
    }

    pub fn spec(self) -> Spec {
        let (rng, is_aided) = (&mut Rng::with_seed(self.seed.into()), self.is_aided);
        let mut quiz = |ask: &dyn Fn(&mut Rng) -> Question| Spec::Quiz((0..QUESTIONS).map(|_| ask(rng)).collect());
        let place = |rng: &mut Rng| Place::Square(any_square(rng, 0..8));
        match self.subject {
            Slip::KingAndQueenSwapped => row(rng, [3, 4], is_aided),
            Slip::KnightAndBishopSwapped => row(rng, [1, 2], is_aided),
            Slip::OtherBishopsHome => quiz(&|rng| Question::Spot(Spot::BishopsHome(any_square(rng, 1..4)))),
            Slip::Capture => written(rng, later_steps::UNGUARDED),
            Slip::PawnMove if is_aided => {
                quiz(&|rng| Question::Spot(Spot::Reach { kind: Kind::Pawn, from: any_square(rng, 1..3), is_aided }))
            }
            Slip::PawnMove => written(rng, later_steps::PAWNS_PREY),
            Slip::BoardTurned if is_aided => quiz(&|_| questions::lies(Dress::Ring)),
            Slip::BoardTurned => quiz(&|_| questions::lies(Dress::Nothing)),
            Slip::SquareName if self.seed.is_multiple_of(2) && !is_aided => {
                quiz(&|rng| Question::Pick(Pick::Name(place(rng))))
            }
            Slip::SquareName => quiz(&|rng| Question::Spot(Spot::Find { place: place(rng), is_aided })),
            subject => {
                let kind = Kind::iter().find(|&kind| Slip::of_move(kind) == Some(subject));
                orchard(rng, kind.unwrap_or(Kind::Rook), is_aided)
            }
        }
    }

    pub fn brief(self) -> Option<Line> {
        Some(Line::Idea(match (self.spec(), self.subject) {
            (Spec::Collect(_), _) => Idea::GatherAll,
            (Spec::Setup(_), Slip::KingAndQueenSwapped) => Idea::QueenOnHerColour,
            (Spec::Setup(_), _) => Idea::FromTheCorners,
            _ => return None,
        }))
    }
}

impl fmt::Display for Drill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let aided = if self.is_aided { AIDED } else { "" };
        write!(out, "{}-{}-{}{aided}", Drill::result_id(self.subject), self.number, self.seed)
    }
}

fn any_square(rng: &mut Rng, ranks: std::ops::Range<u8>) -> Square {
    Square::new(rng.u8(0..8), rng.u8(ranks))
}

/// In another order, and some of them from left to right.
fn written(rng: &mut Rng, questions: &[Question]) -> Spec {
    let mut asked: Vec<_> = questions.iter().map(|&it| if rng.bool() { it.mirrored() } else { it }).collect();
    rng.shuffle(&mut asked);
    asked.truncate(QUESTIONS);
    Spec::Quiz(asked)
}

/// Tells apart the pieces of two files, on both sides of the board: by picking, spotting or setting them up.
fn row(rng: &mut Rng, files: [u8; 2], is_aided: bool) -> Spec {
    let mut asked: Vec<(Side, u8)> = Side::iter().flat_map(|side| files.map(|file| (side, file))).collect();
    rng.shuffle(&mut asked);
    let quiz =
        |ask: &dyn Fn(Side, u8) -> Question| Spec::Quiz(asked.iter().map(|&(side, file)| ask(side, file)).collect());
    match if is_aided { 0 } else { rng.u8(0..3) } {
        0 => quiz(&|side, file| Question::Pick(Pick::Missing { side, file, is_aided })),
        1 => quiz(&|side, file| questions::where_lives(side, HOME_ROW[usize::from(file)])),
        _ => {
            let is_wanted = |square: &Square| files.contains(&square.file()) || files.contains(&(7 - square.file()));
            let wanted: Squares = Squares::BACK_RANKS.iter().filter(is_wanted).collect();
            Spec::Setup(guided::Spec {
                wanted,
                given: Squares::BACK_RANKS & !wanted,
                aid: guided::Aid::Labels,
                seat: Side::White,
            })
        }
    }
}

/// The apples lie along a walk that the piece can take, so it can reach them all.
fn orchard(rng: &mut Rng, kind: Kind, is_aided: bool) -> Spec {
    let (rock_count, aid) = if is_aided { (0, collect::Aid::Dots) } else { (ROCKS, collect::Aid::Nothing) };
    loop {
        let start = any_square(rng, 0..4);
        let rocks = (0..rock_count).map(|_| any_square(rng, 0..4)).collect::<Squares>().without(start);
        let walls = rocks | Squares::half(Side::Black);
        let onward =
            |&from: &Square| rng.choice(movement::reach(kind, from, Squares::NONE, walls).iter().collect::<Vec<_>>());
        let apples = std::iter::successors(Some(start), onward).take(APPLES + 1).collect::<Squares>().without(start);
        if apples.size() == APPLES {
            return Spec::Collect(collect::Spec { kind, start, apples, rocks, aid, is_capturing: false });
        }
    }
}
