//! A played game as text: its moves, the help used and how it ended. Reading one replays it through the rules.

use super::{Plan, Problem};
use crate::core::{BySide, Game, Move, Square};

/// The most moves that a link may hold.
pub const MOST_MOVES: usize = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Help {
    pub hints: usize,
    pub undos: usize,
}

impl Help {
    pub fn was_used(self) -> bool {
        self != Help::default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub game: Game,
    pub help: BySide<Help>,
}

impl Record {
    pub fn read(plan: &Plan, moves: &str, most: usize, help: BySide<Help>, on_time: bool) -> Result<Record, Problem> {
        let moves = read_moves(moves, most)?;
        let illegal = |(index, refusal)| Problem::IllegalMove(index + 1, moves[index], refusal);
        let mut game = Game::replay(plan.position(), &moves).map_err(illegal)?;
        if on_time {
            game.run_out_of_time();
        }
        Ok(Record { game, help })
    }
}

/// Reads `b1c3,g8f6`, and also `B1-C3 g8-f6`: whatever is not a letter or a digit only separates.
fn read_moves(text: &str, most: usize) -> Result<Vec<Move>, Problem> {
    let letters: Vec<char> = text.chars().filter(|&letter| !is_separator(letter)).collect();
    if letters.len().div_ceil(4) > most {
        return Err(Problem::TooManyMoves);
    }
    let mut moves = Vec::new();
    for letters in letters.chunks(4) {
        let text: String = letters.iter().collect();
        let read = text.split_at_checked(2).and_then(|(from, to)| Square::parse(from).zip(Square::parse(to)));
        let (from, to) = read.ok_or(Problem::UnreadableMove(moves.len() + 1, text))?;
        moves.push(Move { from, to });
    }
    Ok(moves)
}

fn is_separator(letter: char) -> bool {
    // The range holds the dashes, quotes and unseen spaces that word processors put in.
    letter.is_whitespace() || letter.is_ascii_punctuation() || matches!(letter, '\u{2000}'..='\u{206f}' | '→')
}

pub fn write_moves(moves: &[Move]) -> String {
    let mut text = String::with_capacity(moves.len() * 5);
    // This runs at every move of a game that may be long, so it avoids the cost of formatting.
    for played in moves {
        for square in [played.from, played.to] {
            text.push(char::from(b'a' + square.file()));
            text.push(char::from(b'1' + square.rank()));
        }
        text.push(',');
    }
    text.pop();
    text
}

/// Reads four counts: White's hints and undos, then Black's.
pub fn read_help(text: &str) -> Option<BySide<Help>> {
    let counts: Option<Vec<u16>> = text.split(',').map(|count| count.trim().parse().ok()).collect();
    let [white_hints, white_undos, black_hints, black_undos] = counts?[..] else { return None };
    let help = |hints: u16, undos: u16| Help { hints: hints.into(), undos: undos.into() };
    Some(BySide { white: help(white_hints, white_undos), black: help(black_hints, black_undos) })
}

pub fn write_help(BySide { white, black }: BySide<Help>) -> String {
    format!("{},{},{},{}", white.hints, white.undos, black.hints, black.undos)
}
