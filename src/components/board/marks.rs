//! What the board is told to show.

use super::Arrow;
use crate::core::{HOME_ROW, Move, Piece, Position, Setup, Side, Square};
use strum::IntoEnumIterator;

/// A piece on the board. One that keeps its id glides to its new square.
#[derive(Clone, Copy, PartialEq)]
pub struct Standing {
    pub id: usize,
    pub piece: Piece,
    pub square: Square,
}

impl Standing {
    pub fn in_position(position: Position) -> Vec<Standing> {
        let army = |(first_id, side): (usize, Side)| {
            position.armies[side].pieces().map(move |(slot, cell)| Standing {
                id: first_id + slot,
                piece: Piece { side, kind: HOME_ROW[slot] },
                square: cell.on(side),
            })
        };
        [0, HOME_ROW.len()].into_iter().zip(Side::iter()).flat_map(army).collect()
    }

    /// For a setup, whose pieces have no identity of their own.
    pub fn loose(setup: &Setup) -> Vec<Standing> {
        setup.pieces().map(|(square, piece)| Standing { id: square.index(), piece, square }).collect()
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub shows_home: bool,
    /// The homes that show their piece faintly, or small while another stands there.
    pub ghosts: Vec<Square>,
    /// The homes of the piece in hand.
    pub lit: Vec<Square>,
    pub grabbable: Vec<Square>,
    /// Pieces are put wherever the player likes, and not moved by the rules.
    pub is_set_freely: bool,
    /// Pieces that hop, to show a child where to begin.
    pub inviting: Vec<Square>,
    pub selected: Option<Square>,
    pub targets: Vec<Square>,
    pub last: Option<Move>,
    pub hint_from: Option<Square>,
    pub hint_to: Option<Square>,
    pub mistakes: Vec<Square>,
    pub arrows: Vec<(Move, Arrow)>,
    pub turns_far_side: bool,
    /// The one half that shows, where its side plays alone.
    pub half: Option<Side>,
    /// The pieces jump for joy.
    pub is_cheering: bool,
}
