//! What a question asks, as a picture for a child who can't read it.

use crate::components::{Miniature, Symbol, art, checklist};
use crate::core::{HOME_ROW, Kind, Piece, Setup, Side};
use crate::exercises::quiz::question::Asks;
use crate::exercises::quiz::{Capture, Wanted};
use crate::exercises::quiz::{Dress, Pick, Spot};
use crate::model::Thing;
use yew::prelude::*;

/// A grey picture waits for each answer that is needed.
pub fn of_spot(spot: Spot, found: usize) -> Html {
    let white = |kind| Piece { side: Side::White, kind };
    let answers = |picture: Html| checklist(found, spot.needed(), picture);
    let going =
        |piece: Piece, to: Html| html! { <>{ art::figure(piece) }{ art::icon(Symbol::Onward) }{ answers(to) }</> };
    let (house, riddle) = (art::drawing(Thing::House), art::drawing(Thing::Riddle));
    match spot {
        Spot::Home(piece) => going(piece, house),
        Spot::BishopsHome(_) => going(white(Kind::Bishop), house),
        Spot::Find { place, .. } => html! { <>{ art::icon(Symbol::Review) }{ art::name_tag(place) }</> },
        Spot::Swapped { .. } => html! { <>{ riddle.clone() }{ art::icon(Symbol::Swap) }{ riddle }</> },
        Spot::Reach { kind, .. } => going(white(kind), html! { <span class="dot" /> }),
        Spot::Takes { kind, .. } => going(white(kind), art::drawing(Thing::Apple)),
    }
}

pub fn of_capture(capture: Capture) -> Html {
    let (subject, riddle) = (capture.setup()[capture.subject()].map(art::figure), art::drawing(Thing::Riddle));
    match capture.wanted {
        Wanted::Hunter => html! { <>{ riddle }{ art::icon(Symbol::Onward) }{ subject }</> },
        Wanted::Prey | Wanted::Unguarded => html! { <>{ subject }{ art::icon(Symbol::Onward) }{ riddle }</> },
    }
}

/// For the pictures that take the board's place: the rule that the right one keeps, unless the child must know it.
pub fn of_pictures(pick: Pick) -> Html {
    html! {
        <div class="rule">
            if let Pick::Row(one, other) = pick {
                { for (one.min(other)..=one.max(other)).map(|file| art::white_piece(HOME_ROW[usize::from(file)])) }
            } else if pick != Pick::Lies(Dress::Nothing) {
                <Miniature setup={Setup::EMPTY} ranks=2 has_sun=true />
            } else {
                { art::drawing(Thing::Riddle) }
            }
            { art::icon(Symbol::Tick) }
        </div>
    }
}
