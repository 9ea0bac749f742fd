//! The sentences about a round that are both shown and announced.

use super::{Hint, Round};
use crate::core::{Outcome, Side};
use crate::i18n::{Texts, fill};

pub fn hint_sentence(hint: Hint, texts: &Texts) -> String {
    let (words, piece) = (&texts.coach, texts.piece(hint.piece));
    let sentence = match hint.to {
        Some(to) => fill(words.hint_square, &[&piece, &hint.from, &to]),
        None => fill(words.hint_piece, &[&piece, &hint.from]),
    };
    if hint.makes_room { format!("{sentence} {}", words.makes_room) } else { sentence }
}

/// Who won, and why.
pub fn outcome_sentences(round: &Round, outcome: Outcome, texts: &Texts) -> (String, String) {
    let (words, counts) = (&texts.result, round.game.counts());
    let wins = |side: Side| match round.plan.computer() {
        Some(computer) if computer == side => words.computer_wins.into(),
        Some(_) if !round.is_replay => words.you_win.into(),
        _ => fill(words.wins, &[&texts.side(side)]),
    };
    // Whoever opens a link is seldom the one who played.
    let solved = if round.is_replay { words.solved_by_another } else { words.solved };
    match outcome {
        Outcome::FewerMoves(side) => (wins(side), fill(words.fewer_moves, &[&counts[side], &counts[side.other()]])),
        Outcome::OnTime(side) => (wins(side), fill(words.out_of_time, &[&texts.side(side.other())])),
        Outcome::Draw => (words.draw.into(), fill(words.same_moves, &[&texts.moves(counts.white)])),
        Outcome::Solved => (solved.into(), fill(words.solved_in, &[&texts.moves(counts.white + counts.black)])),
        Outcome::Unsolved => (words.unsolved.into(), words.try_again.into()),
    }
}
