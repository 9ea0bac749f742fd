//! Small pictures of a board or a part of one, for the rules, the lessons and the worksheet.

use super::art::{drawing, labels, path, piece_at};
use super::element::element;
use crate::core::{Position, Setup, Side, Square};
use std::fmt::Write;
use std::ops::Range;
use yew::prelude::*;

/// A square's size in the drawing, which is a piece's too.
const SIZE: i32 = 100;
const MARGIN: i32 = 50;

pub struct Diagram {
    pub setup: Setup,
    pub ranks: Range<u8>,
    pub dots: Vec<Square>,
    pub tinted: Vec<Square>,
    pub shows_home: bool,
}

impl Diagram {
    pub fn of(setup: Setup, ranks: Range<u8>) -> Diagram {
        Diagram { setup, ranks, dots: Vec::new(), tinted: Vec::new(), shows_home: false }
    }

    /// The half of the side that plays `position` alone.
    pub fn of_lone_side(position: Position) -> Diagram {
        Diagram::of(position.setup(), if position.lone_side() == Some(Side::Black) { 4..8 } else { 0..4 })
    }

    pub fn view(&self) -> Html {
        let height = self.ranks.len() as i32 * SIZE;
        let is_home = |square| self.shows_home && self.setup[square].is_some_and(|piece| piece.is_home_on(square));
        let mut parts = vec![
            self.squares("light", &|square| !square.is_dark()),
            self.squares("dark", &|square| square.is_dark()),
            self.squares("light home", &|square| is_home(square) && !square.is_dark()),
            self.squares("dark home", &|square| is_home(square) && square.is_dark()),
            self.squares("tinted", &|square| self.tinted.contains(&square)),
            path("edge", format!("M0 0h{}v{height}H0z", 8 * SIZE)),
        ];
        if self.ranks.contains(&3) && self.ranks.contains(&4) {
            parts.push(path("half-way", format!("M0 {}h{}", self.corner(Square::new(0, 3)).1, 8 * SIZE)));
        }
        let (mut dots, mut letters) = (String::new(), Vec::new());
        for square in Square::all().filter(|square| self.ranks.contains(&square.rank())) {
            let (x, y) = self.corner(square);
            parts.extend(self.setup[square].map(|piece| piece_at(piece, Some(format!("translate({x} {y})")))));
            if self.dots.contains(&square) {
                let _ = write!(dots, "M{} {}h0", x + SIZE / 2, y + SIZE / 2);
            }
            if square.file() == 0 {
                letters.push((b'1' + square.rank(), -MARGIN / 2, y + 65));
            }
            if square.rank() == self.ranks.start {
                letters.push((b'a' + square.file(), x + SIZE / 2, height + 42));
            }
        }
        parts.extend([path("dots", dots), labels(&letters)]);
        let view_box = format!("-{MARGIN} -5 {} {}", 8 * SIZE + MARGIN + 5, height + MARGIN + 10);
        element!("div", ["translate" = "no"], vec![drawing("diagram", view_box.into(), parts)]).into()
    }

    fn corner(&self, square: Square) -> (i32, i32) {
        (i32::from(square.file()) * SIZE, i32::from(self.ranks.end - 1 - square.rank()) * SIZE)
    }

    /// All the chosen squares as one path, which keeps a page of diagrams quick to draw.
    fn squares(&self, class: &'static str, is_chosen: &dyn Fn(Square) -> bool) -> Html {
        let mut outline = String::new();
        for square in Square::all().filter(|&square| self.ranks.contains(&square.rank()) && is_chosen(square)) {
            let (x, y) = self.corner(square);
            let _ = write!(outline, "M{x} {y}h{SIZE}v{SIZE}H{x}z");
        }
        path(class, outline)
    }
}
