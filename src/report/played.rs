//! A finished race, in few enough bytes for a QR code.

use crate::core::{Move, Position, Side, Square};
use crate::exercises::{Help, MOST_MOVES, Players, Record};
use serde::{Deserialize, Serialize};

/// Stands for a1. The other squares follow it in ASCII.
const FIRST_SQUARE: u8 = b'0';

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    pub players: Players,
    pub side: Side,
    /// A character for each square that a piece left or reached.
    squares: String,
    /// As in the `help` option.
    help: String,
    on_time: bool,
}

impl Played {
    pub fn of(record: &Record, players: Players, side: Side) -> Played {
        let squares = record.game.moves().iter().flat_map(|played| [played.from, played.to]);
        let squares = squares.map(|square| char::from(FIRST_SQUARE + square.index() as u8)).collect();
        Played { players, side, squares, help: record.help_text(), on_time: record.game.out_of_time().is_some() }
    }

    /// `None` for moves that the rules don't allow.
    pub fn replay(&self, start: Position) -> Option<Record> {
        let square = |byte: &u8| Square::all().nth(byte.checked_sub(FIRST_SQUARE)?.into());
        let read = |pair: &[u8]| Some(Move { from: square(pair.first()?)?, to: square(pair.get(1)?)? });
        let moves: Vec<Move> = self.squares.as_bytes().chunks(2).map(read).collect::<Option<_>>()?;
        let help = Help::read(&self.help).filter(|_| moves.len() <= MOST_MOVES)?;
        Record::replay(start, &moves, help, self.on_time).ok()
    }
}
