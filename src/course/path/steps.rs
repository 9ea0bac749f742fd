//! Every step of the path. Links and stored results name a step by its id, so a released id never changes.

use super::Idea::*;
use super::work::Work::{self, *};
use super::work::*;
use crate::core::Kind::*;
use crate::core::Side::*;
use crate::exercises::Players;
use crate::exercises::collect::Aid::{Arrow, Dots, Nothing as Unaided};
use crate::exercises::quiz::Dress;
use crate::exercises::setup::guided::Aid::{Ghosts, Houses, Labels, Nothing};

pub type Steps = &'static [(&'static str, Work)];

const AIDED: bool = true;
const ALONE: bool = false;

pub const ROOK: Steps = &[
    ("rook-1", gather(RookGoes, Rook, "b2", "f2", "", Arrow)),
    ("rook-2", gather(RookGoesFar, Rook, "d3", "d8 d1", "", Dots)),
    ("rook-3", gather(RookTurns, Rook, "a1", "a4 e4 e2 h2", "", Dots)),
    ("rook-4", gather(TwoMoves, Rook, "b1", "g3", "", Dots)),
    ("rook-5", gather(RoundRocks, Rook, "b2", "g2", "d1 d2 d3", Dots)),
    ("rook-6", gather(NoDots, Rook, "a1", "a3 c4 g4", "c1 d3 a4", Unaided)),
    ("rook-7", Lesson(1)),
    ("rook-8", Quiz(&[where_lives(White, Rook), where_lives(Black, Rook)])),
    ("rook-9", Lesson(2)),
];

pub const BISHOP: Steps = &[
    ("bishop-1", gather(BishopGoes, Bishop, "c1", "f4", "", Arrow)),
    ("bishop-2", gather(BishopZigzags, Bishop, "d4", "g7 h6 c1 a3", "", Dots)),
    ("bishop-3", gather(TwoMoves, Bishop, "b2", "f2", "", Dots)),
    ("bishop-4", gather(RoundRocks, Bishop, "c1", "g5", "e3 f4", Dots)),
    ("bishop-5", Quiz(&[mover(Bishop, "d2", 2), mover(Rook, "e3", 2), mover(Rook, "a1", 2), mover(Bishop, "g3", 2)])),
    ("bishop-6", Lesson(3)),
    ("bishop-7", Quiz(&[bishops_home("e3"), bishops_home("d3"), bishops_home("b3"), bishops_home("h4")])),
    ("bishop-8", Lesson(4)),
];

pub const QUEEN: Steps = &[
    ("queen-1", gather(QueenGoes, Queen, "c1", "c4 f1", "", Arrow)),
    ("queen-2", gather(QueenGoesFar, Queen, "a1", "a8 h1 h7 c2", "", Dots)),
    ("queen-3", gather(ChooseOrder, Queen, "d1", "b1 b4 g4 h3", "", Dots)),
    ("queen-4", gather(NoDots, Queen, "a1", "e1 h4", "c1 c2 f2", Unaided)),
    ("queen-5", Quiz(&[mover(Queen, "d2", 3), mover(Bishop, "e2", 3), mover(Queen, "g1", 3), mover(Rook, "c3", 3)])),
    ("queen-6", Lesson(5)),
];

pub const KING: Steps = &[
    ("king-1", gather(KingGoes, King, "e1", "e2 e3", "", Arrow)),
    ("king-2", gather(KingGoesEveryWay, King, "d2", "c3 d4 e4 f3 f2 e1", "", Dots)),
    ("king-3", gather(KingCutsCorners, King, "b2", "f2", "d1 d2 d3", Dots)),
    ("king-4", Quiz(&[reach(King, "h1", ALONE), reach(King, "d1", ALONE)])),
    ("king-5", Lesson(6)),
    ("king-6", Lesson(10)),
];

pub const KNIGHT: Steps = &[
    ("knight-1", gather(KnightGoes, Knight, "d1", "e3", "", Arrow)),
    ("knight-2", gather(KnightGoesSideways, Knight, "b1", "d2 f3 h4", "", Arrow)),
    ("knight-3", gather(KnightGoesEveryWay, Knight, "d4", "f5 g3 e2 c3 b5", "", Dots)),
    ("knight-4", gather(KnightClearsRocks, Knight, "b1", "c3 e2 g3", "a1 a2 b2 c2 c1 d2 d3 f2 f3", Dots)),
    ("knight-5", Quiz(&[reach(Knight, "a1", ALONE), reach(Knight, "g1", ALONE), reach(Knight, "d2", ALONE)])),
    ("knight-6", gather(TwoMoves, Knight, "c1", "e1 g1", "", Dots)),
    ("knight-7", gather(NoDots, Knight, "a2", "c3 e4 f2", "", Unaided)),
    ("knight-8", Quiz(&[mover(Knight, "d2", 5), mover(King, "e3", 5), mover(Queen, "c2", 5), mover(Knight, "g1", 5)])),
    ("knight-9", Lesson(7)),
    ("knight-10", Lesson(8)),
    ("knight-11", Race(KnightClearsPieces, "8/8/8/8/8/8/3B4/2NQK3")),
];

pub const BOARD: Steps = &[
    ("board-1", Quiz(&[find("a", AIDED), find("e", AIDED), find("c", ALONE), find("h", ALONE)])),
    ("board-2", Quiz(&[find("1", AIDED), find("4", AIDED), find("8", ALONE), find("2", ALONE)])),
    ("board-3", Quiz(&[name("d"), name("3"), name("b")])),
    ("board-4", Quiz(&[lies(Dress::Sun), lies(Dress::Ring), lies(Dress::Ring), lies(Dress::Nothing)])),
    ("board-5", Quiz(&[find("e4", AIDED), find("b7", AIDED), find("g2", AIDED)])),
    ("board-6", Quiz(&[find("e1", ALONE), find("d8", ALONE), find("a1", ALONE), find("f5", ALONE)])),
    ("board-7", Quiz(&[name("d1"), name("e8"), name("h6")])),
];

pub const ROW: Steps = &[
    ("row-1", set_up(FromTheCorners, "a1 b1 c1", "", Ghosts, White)),
    ("row-2", set_up(Mirror, "f1 g1 h1", "a1 b1 c1 d1 e1", Houses, White)),
    (
        "row-3",
        Quiz(&[
            where_lives(White, Knight),
            where_lives(White, Bishop),
            where_lives(White, Queen),
            where_lives(White, King),
        ]),
    ),
    (
        "row-4",
        Quiz(&[
            missing(White, "b", AIDED),
            missing(White, "d", AIDED),
            missing(Black, "e", AIDED),
            missing(Black, "f", AIDED),
        ]),
    ),
    ("row-5", set_up(QueenOnHerColour, "d1 e1 d8 e8", "a1 b1 c1 f1 g1 h1 a8 b8 c8 f8 g8 h8", Labels, White)),
    ("row-6", Quiz(&[row("ab"), row("fg"), row("de")])),
    (
        "row-7",
        Quiz(&[
            swapped(White, "ad", AIDED),
            swapped(White, "bc", AIDED),
            swapped(White, "de", ALONE),
            swapped(Black, "fg", ALONE),
        ]),
    ),
    ("row-8", set_up(WhitesRow, "1", "", Houses, White)),
    ("row-9", set_up(BlacksRow, "8", "", Houses, White)),
];

pub const ROOM: Steps = &[
    ("room-1", Race(StepAside, "8/8/8/8/8/R7/8/Q7")),
    ("room-2", Lesson(14)),
    ("room-3", Lesson(12)),
    ("room-4", Lesson(13)),
    ("room-5", Lesson(16)),
    ("room-6", Lesson(15)),
    ("room-7", Lesson(17)),
];

pub const RACES: Steps = &[
    ("race-1", Race(FirstRace, "8/8/r6r/8/8/R6R/8/8")),
    ("race-2", Race(LongerRace, "8/8/2n2n2/2b2b2/2B2B2/2N2N2/8/8")),
    ("race-3", Race(RaceWithRoyals, "r2kq2r/8/2n2n2/8/8/2N2N2/8/R2KQ2R")),
    ("race-4", FirstVariant(WholeRowAlone, Players::Solo)),
    ("race-5", FirstVariant(WholeRace, Players::Computer)),
];

pub const REAL: Steps = &[
    ("real-1", set_up(WhitesPawns, "2", "1", Ghosts, White)),
    (
        "real-2",
        Quiz(&[reach(Pawn, "e2", AIDED), reach(Pawn, "e3", AIDED), reach(Pawn, "b2", ALONE), reach(Pawn, "g3", ALONE)]),
    ),
    ("real-3", set_up(BlacksPawns, "7", "1 2 8", Labels, White)),
    ("real-4", Quiz(&[lies(Dress::Ring), lies(Dress::Pieces), lies(Dress::Pieces)])),
    ("real-5", set_up(AllPieces, "1 2 7 8", "", Labels, White)),
    ("real-6", set_up(NoLabels, "1 8", "2 7", Nothing, White)),
    ("real-7", Lesson(11)),
    ("real-8", set_up(BlacksSeat, "c1 d1 e1 f1 c8 d8 e8 f8", "2 7 a1 b1 g1 h1 a8 b8 g8 h8", Labels, Black)),
    ("real-9", set_up(FromMemory, "1 2 7 8", "", Nothing, Black)),
];
