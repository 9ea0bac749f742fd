//! Small pictures of a board or a part of one, for the rules and the worksheet.

use super::art::labels;
use super::board::arrow_outline;
use super::sketch::{SIZE, Sketch};
use crate::core::{Move, Setup, Square, Squares};
use std::ops::Range;
use yew::prelude::*;

const WIDTH: i32 = 8 * SIZE;
const MARGIN: i32 = 50;

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub setup: Setup,
    #[prop_or(0..8)]
    pub ranks: Range<u8>,
    #[prop_or_default]
    pub dots: Squares,
    #[prop_or_default]
    pub tinted: Squares,
    /// Marked by their edge, so that their colour still shows.
    #[prop_or_default]
    pub ringed: Squares,
    #[prop_or_default]
    pub shows_home: bool,
    #[prop_or_default]
    pub is_undivided: bool,
    #[prop_or_default]
    pub arrows: Vec<Move>,
    /// As with a pencil.
    #[prop_or_default]
    pub circled: Squares,
}

#[component]
pub fn Diagram(
    DiagramProps { setup, ranks, dots, tinted, ringed, shows_home, is_undivided, arrows, circled }: &DiagramProps,
) -> Html {
    let is_divided = !is_undivided && ranks.contains(&3) && ranks.contains(&4);
    let sketch = Sketch(ranks.clone());
    let height = sketch.height();
    let is_home = |square| *shows_home && setup[square].is_some_and(|piece| piece.is_home_on(square));
    let dots: String = dots
        .iter()
        .filter(|dot| ranks.contains(&dot.rank()))
        .map(|dot| sketch.corner(dot))
        .map(|(x, y)| format!("M{} {}h0", x + SIZE / 2, y + SIZE / 2))
        .collect();
    let place = |square| (sketch.corner(square).0 / SIZE, sketch.corner(square).1 / SIZE);
    let arrows: String = arrows.iter().map(|arrow| arrow_outline(place(arrow.from), place(arrow.to))).collect();
    let digits =
        sketch.squares().filter(|on| on.file() == 0).map(|on| (on.rank_digit(), -MARGIN / 2, sketch.corner(on).1 + 65));
    let letters = sketch.squares().take(8).map(|on| (on.file_letter(), sketch.corner(on).0 + SIZE / 2, height + 42));
    let drawing = html! {
        <>
            <path class="light" d={sketch.outline(&|square| !square.is_dark())} />
            <path class="dark" d={sketch.outline(&Square::is_dark)} />
            <path class="light home" d={sketch.outline(&|square| is_home(square) && !square.is_dark())} />
            <path class="dark home" d={sketch.outline(&|square| is_home(square) && square.is_dark())} />
            <path class="tinted" d={sketch.outline(&|square| tinted.contains(square))} />
            <path class="edge" d={format!("M0 0h{WIDTH}v{height}H0z")} />
            <path class="ringed" d={sketch.outline(&|square| ringed.contains(square))} />
            if is_divided {
                <path class="half-way" d={format!("M0 {}h{WIDTH}", sketch.corner(Square::new(0, 3)).1)} />
            }
            { sketch.pieces(setup) }
            <path class="dots" d={dots} />
            <path class="drawn-arrows" d={arrows} />
            for (x, y) in circled.iter().map(|square| sketch.corner(square)) {
                <circle cx={(x + SIZE / 2).to_string()} cy={(y + SIZE / 2).to_string()} r="48" />
            }
            { labels(&digits.chain(letters).collect::<Vec<_>>()) }
        </>
    };
    diagram_frame(ranks.clone(), drawing)
}

/// It is as large with no drawing, so it can hold the place of one that comes later.
pub fn diagram_frame(ranks: Range<u8>, drawing: Html) -> Html {
    let view_box = format!("-{MARGIN} -5 {} {}", WIDTH + MARGIN + 5, Sketch(ranks).height() + MARGIN + 10);
    html! { <div translate="no"><svg class="diagram" viewBox={view_box} aria-hidden="true">{ drawing }</svg></div> }
}
