//! The words that each language gives the race, and the sentences that are both shown and announced.

use super::Race;
use crate::core::{BySide, Move, Outcome, Piece, Side, Square};
use crate::i18n::{Text, Texts};

pub struct RaceTexts {
    pub new_game: fn(first: Side) -> String,
    pub begin: fn(first: Side) -> String,
    pub begin_alone: Text,
    pub turn: BySide<Text>,
    pub your_turn: Text,
    pub computers_turn: Text,
    pub plays_on: fn(finished: Side) -> String,
    pub clock_waits: Text,
    pub paused: Text,
    pub pause: Text,
    pub resume: Text,
    pub resumed: Text,
    pub wait_for_computer: Text,
    pub computers_piece: Text,
    pub call_computer: Text,
    pub queen_slip: fn(side: Side, home: Square) -> String,
    pub king_slip: fn(home: Square) -> String,
    pub can_go: fn(squares: &str) -> String,
    pub stuck: Text,
    pub moved_home: fn(piece: Piece, played: Move) -> String,
    pub coach: CoachTexts,
    pub result: ResultTexts,
}

pub struct CoachTexts {
    pub took_back: Text,
    pub hint_piece: fn(piece: Piece, from: Square) -> String,
    pub makes_room: Text,
    pub review: Text,
    pub played: Text,
    pub shortest: Text,
    pub first: Text,
    pub previous: Text,
    pub following: Text,
    pub last: Text,
    pub good_move: fn(played: &str) -> String,
    pub wasted_move: fn(played: &str, waste: usize, better: &str) -> String,
    pub end_of_line: Text,
    pub end_of_shortest: Text,
    pub no_waste: fn(side: Side) -> String,
    pub waste_sum: fn(side: Side, count: usize, par: usize) -> String,
    pub waste_so_far: fn(side: Side, waste: usize) -> String,
}

pub struct ResultTexts {
    pub solved_by_another: Text,
    pub fewer_moves: fn(winners: usize, losers: usize) -> String,
    pub your_fewer_moves: fn(winners: usize, losers: usize) -> String,
    pub same_moves: fn(count: usize) -> String,
    pub solved_in: fn(count: usize) -> String,
    pub solved_by_another_in: fn(count: usize) -> String,
    pub try_again: Text,
    pub used_help: fn(side: Side, help: &str) -> String,
    pub best: fn(count: usize) -> String,
    pub replay: Text,
}

impl Race {
    /// Who won, and why. Whoever opens a replay is seldom the one who played, and gets no praise.
    pub(super) fn result_sentences(&self, outcome: Outcome, is_replay: bool, texts: &Texts) -> [String; 2] {
        let (words, course, counts) = (&texts.race.result, &texts.course, self.game.counts());
        let computer = self.seating.computer;
        let wins = |side| texts.winner(side, computer.filter(|&computer| !is_replay || computer == side));
        let total = counts.white + counts.black;
        match outcome {
            Outcome::FewerMoves(side) if self.seating.child == Some(side) && !is_replay => {
                [wins(side), (words.your_fewer_moves)(counts[side], counts[side.other()])]
            }
            Outcome::FewerMoves(side) => [wins(side), (words.fewer_moves)(counts[side], counts[side.other()])],
            Outcome::OnTime(side) => [wins(side), (course.out_of_time)(side.other())],
            Outcome::Draw => [course.draw.into(), (words.same_moves)(counts.white)],
            Outcome::Solved if is_replay => [words.solved_by_another.into(), (words.solved_by_another_in)(total)],
            Outcome::Solved => [course.solved.into(), (words.solved_in)(total)],
            Outcome::Unsolved => [course.unsolved.into(), words.try_again.into()],
        }
    }
}
