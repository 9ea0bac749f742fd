//! The mistakes that say what a child has yet to learn. A task's result keeps them.

use crate::core::{Kind, Piece, Refusal, Square, is_royal_swap};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    KingAndQueenSwapped,
    KnightAndBishopSwapped,
    OtherBishopsHome,
    KingMove,
    QueenMove,
    RookMove,
    BishopMove,
    KnightMove,
    /// One that a later release stored.
    #[serde(other)]
    Unknown,
}

impl Slip {
    pub fn of_refusal(refusal: Refusal) -> Option<Slip> {
        Some(match refusal {
            Refusal::OtherBishopsHome(_) => Slip::OtherBishopsHome,
            Refusal::NotHowItMoves(Kind::King) => Slip::KingMove,
            Refusal::NotHowItMoves(Kind::Queen) => Slip::QueenMove,
            Refusal::NotHowItMoves(Kind::Rook) => Slip::RookMove,
            Refusal::NotHowItMoves(Kind::Bishop) => Slip::BishopMove,
            Refusal::NotHowItMoves(Kind::Knight) => Slip::KnightMove,
            _ => return None,
        })
    }

    /// For a piece that a child takes to be home on `square`.
    pub fn of_placing(piece: Piece, square: Square) -> Option<Slip> {
        match (piece.kind, Piece::living_on(square).filter(|owner| owner.side == piece.side)?.kind) {
            (Kind::Knight, Kind::Bishop) | (Kind::Bishop, Kind::Knight) => Some(Slip::KnightAndBishopSwapped),
            _ => is_royal_swap(piece, square).then_some(Slip::KingAndQueenSwapped),
        }
    }
}
