//! The pictures by which a child knows a chapter and a step.

use crate::components::{Symbol, Text, art};
use crate::core::{Kind, Piece, Side};
use crate::course::Results;
use crate::course::path::Step;
use crate::exercises::Emblem;
use crate::model::{Chapter, Thing};
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn medal(chapter: Chapter, is_won: bool) -> Html {
    let emblem = match chapter {
        Chapter::Rook => art::white_piece(Kind::Rook),
        Chapter::Bishop => art::white_piece(Kind::Bishop),
        Chapter::Queen => art::white_piece(Kind::Queen),
        Chapter::King => art::white_piece(Kind::King),
        Chapter::Knight => art::white_piece(Kind::Knight),
        Chapter::Board => art::icon(Symbol::Board),
        Chapter::Row => art::drawing(Thing::House),
        Chapter::Room => art::icon(Symbol::Swap),
        Chapter::Races => art::computer_face(false),
        Chapter::Real => art::icon(Symbol::Trophy),
        Chapter::Capture => art::figure(Piece { side: Side::Black, kind: Kind::Pawn }),
        Chapter::Pawn => art::white_piece(Kind::Pawn),
    };
    html! {
        <span class={classes!("medal", <&str>::from(chapter), is_won.then_some("won"))}>
            <svg class="metal" viewBox="0 0 100 122" aria-hidden="true"><use href="#medal" /></svg>
            { emblem }
        </span>
    }
}

/// It gains a part with each medal. The parts that are still to win are faint.
pub fn castle(results: &Results) -> Html {
    html! {
        <svg class="castle" viewBox="0 0 200 130" aria-hidden="true">
            for chapter in Chapter::iter().rev() {
                <use href={format!("#castle-{}", chapter as u8)} class={chapter.is_won(results).then_some("built")} />
            }
        </svg>
    }
}

/// The castle, and a count of stars.
pub fn harvest(results: &Results, stars: usize) -> Html {
    html! {
        <div class="winnings">
            { castle(results) }
            <p class="harvest">{ art::icon(Symbol::Star) }<Text>{ stars.to_string() }</Text></p>
        </div>
    }
}

pub fn island(step: Step) -> Html {
    let Emblem { picture, badge } = step.activity().spec().emblem(step.activity().players());
    html! { <span class="island">{ picture }<span class="badge">{ badge }</span></span> }
}
