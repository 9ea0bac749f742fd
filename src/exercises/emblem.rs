//! The picture by which a child knows a step on the map.

use crate::components::art;
use crate::core::Piece;
use yew::Html;

/// More would be too small to tell apart.
const MOST_PIECES: usize = 2;

pub struct Emblem {
    /// What the step is about.
    pub picture: Html,
    /// What there is to do.
    pub badge: Html,
}

impl Emblem {
    pub fn of_pieces(pieces: Vec<Piece>, badge: Html) -> Emblem {
        Emblem { picture: pieces.into_iter().take(MOST_PIECES).map(art::figure).collect(), badge }
    }
}
