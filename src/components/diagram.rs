//! Small pictures of a board or a part of one, for the rules and the worksheet.

use super::art::{labels, sprite};
use crate::core::{Setup, Square};
use std::ops::Range;
use yew::prelude::*;

/// A square's size in the drawing, which is a piece's too.
const SIZE: i32 = 100;
const WIDTH: i32 = 8 * SIZE;
const MARGIN: i32 = 50;

#[derive(PartialEq, Properties)]
pub struct DiagramProps {
    pub setup: Setup,
    #[prop_or(0..8)]
    pub ranks: Range<u8>,
    #[prop_or_default]
    pub dots: Vec<Square>,
    #[prop_or_default]
    pub tinted: Vec<Square>,
    /// Marked by their edge, so that their colour still shows.
    #[prop_or_default]
    pub ringed: Vec<Square>,
    #[prop_or_default]
    pub shows_home: bool,
}

#[component]
pub fn Diagram(DiagramProps { setup, ranks, dots, tinted, ringed, shows_home }: &DiagramProps) -> Html {
    let height = ranks.len() as i32 * SIZE;
    let shown = || Square::all().filter(|square| ranks.contains(&square.rank()));
    let corner = |square: Square| (i32::from(square.file()) * SIZE, i32::from(ranks.end - 1 - square.rank()) * SIZE);
    // All the chosen squares as one path, which keeps a page of diagrams quick to draw.
    let outline = |is_chosen: &dyn Fn(Square) -> bool| -> String {
        let chosen = shown().filter(|&square| is_chosen(square));
        chosen.map(corner).map(|(x, y)| format!("M{x} {y}h{SIZE}v{SIZE}H{x}z")).collect()
    };
    let is_home = |square| *shows_home && setup[square].is_some_and(|piece| piece.is_home_on(square));
    let dots: String =
        dots.iter().map(|&dot| corner(dot)).map(|(x, y)| format!("M{} {}h0", x + SIZE / 2, y + SIZE / 2)).collect();
    let digits = shown().filter(|on| on.file() == 0).map(|on| (on.rank_digit(), -MARGIN / 2, corner(on).1 + 65));
    let letters = shown().take(8).map(|on| (on.file_letter(), corner(on).0 + SIZE / 2, height + 42));
    html! {
        <div translate="no">
            <svg class="diagram" viewBox={format!("-{MARGIN} -5 {} {}", WIDTH + MARGIN + 5, height + MARGIN + 10)}
                aria-hidden="true">
                <path class="light" d={outline(&|square| !square.is_dark())} />
                <path class="dark" d={outline(&Square::is_dark)} />
                <path class="light home" d={outline(&|square| is_home(square) && !square.is_dark())} />
                <path class="dark home" d={outline(&|square| is_home(square) && square.is_dark())} />
                <path class="tinted" d={outline(&|square| tinted.contains(&square))} />
                <path class="edge" d={format!("M0 0h{WIDTH}v{height}H0z")} />
                <path class="ringed" d={outline(&|square| ringed.contains(&square))} />
                if ranks.contains(&3) && ranks.contains(&4) {
                    <path class="half-way" d={format!("M0 {}h{WIDTH}", corner(Square::new(0, 3)).1)} />
                }
                for (square, piece) in setup.pieces().filter(|(square, _)| ranks.contains(&square.rank())) {
                    { sprite(piece.kind.into(), piece.side, Some(corner(square))) }
                }
                <path class="dots" d={dots} />
                { labels(&digits.chain(letters).collect::<Vec<_>>()) }
            </svg>
        </div>
    }
}
