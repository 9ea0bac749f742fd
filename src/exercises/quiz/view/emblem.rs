//! The picture by which a child knows a quiz on the map.

use crate::components::{Symbol, art};
use crate::core::Kind;
use crate::exercises::Emblem;
use crate::exercises::quiz::{Pick, Question, Spot};
use crate::model::Thing;

pub fn emblem(question: Question) -> Emblem {
    let picture = match question {
        Question::Capture(capture) => capture.setup()[capture.subject()].map(art::figure).unwrap_or_default(),
        Question::Spot(Spot::Home(piece)) => art::figure(piece),
        Question::Spot(Spot::BishopsHome(_)) => art::white_piece(Kind::Bishop),
        Question::Spot(Spot::Reach { kind, .. } | Spot::Takes { kind, .. })
        | Question::Pick(Pick::Mover { kind, .. }) => art::white_piece(kind),
        Question::Spot(Spot::Find { place, .. }) | Question::Pick(Pick::Name(place)) => art::name_tag(place),
        Question::Spot(Spot::Swapped { .. }) | Question::Pick(Pick::Row(..)) => art::icon(Symbol::Swap),
        Question::Pick(Pick::Missing { .. }) => art::drawing(Thing::House),
        Question::Pick(Pick::Lies(_)) => art::icon(Symbol::Board),
    };
    Emblem { picture, badge: art::drawing(Thing::Riddle) }
}
