//! The words that each language gives the path.

use super::Chapter;
use crate::i18n::Text;

pub struct PathTexts {
    pub title: Text,
    pub chapter: fn(chapter: Chapter) -> Text,
    pub idea: fn(idea: Idea) -> Text,
    pub medal: Text,
    pub medal_to_win: Text,
    pub medal_won: Text,
    pub practice: Text,
    pub diploma: Text,
    pub diploma_says: Text,
    pub to_race: Text,
}

/// What a step has to say. Its sentence only repeats what the board shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Idea {
    RookGoes,
    RookGoesFar,
    RookTurns,
    TwoMoves,
    RoundRocks,
    NoDots,
    GatherAll,
    BishopGoes,
    BishopZigzags,
    QueenGoes,
    QueenGoesFar,
    ChooseOrder,
    KingGoes,
    KingGoesEveryWay,
    KingCutsCorners,
    KnightGoes,
    KnightGoesSideways,
    KnightGoesEveryWay,
    KnightClearsRocks,
    KnightClearsPieces,
    FromTheCorners,
    Mirror,
    QueenOnHerColour,
    WhitesRow,
    BlacksRow,
    StepAside,
    FirstRace,
    LongerRace,
    RaceWithRoyals,
    WholeRowAlone,
    WholeRace,
    WhitesPawns,
    BlacksPawns,
    AllPieces,
    NoLabels,
    BlacksSeat,
    FromMemory,
}
