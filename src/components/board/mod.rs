//! The board. It knows no rules: it is handed the pieces, the marks and the legal destinations.

mod arrows;
mod keys;
mod row;

use super::art::{self, drawing};
use super::element::{div, element, flag, keyed};
use crate::core::{HOME_ROW, Move, Piece, Position, Setup, Side, Square};
use crate::i18n::Language;
use crate::state::Action;
use row::{Cell, Row};
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct BoardProps {
    pub language: Language,
    pub near_side: Side,
    pub dispatch: Callback<Action>,
    /// In order of id. A piece that keeps its id glides to its new square.
    pub pieces: Vec<(usize, Piece, Square)>,
    pub marks: Marks,
}

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    pub shows_home: bool,
    /// The homes that show their piece faintly while they are empty.
    pub ghosts: Vec<Square>,
    pub grabbable: Vec<Square>,
    /// Pieces that hop, to show a child where to begin.
    pub inviting: Vec<Square>,
    pub selected: Option<Square>,
    pub targets: Vec<Square>,
    pub last: Option<Move>,
    pub hint_from: Option<Square>,
    pub hint_to: Option<Square>,
    pub mistakes: Vec<Square>,
    /// Each with its class.
    pub arrows: Vec<(Move, &'static str)>,
    pub turns_far_side: bool,
    /// The side that plays alone. The other half is faded.
    pub lone_side: Option<Side>,
}

pub fn pieces_of(position: Position) -> Vec<(usize, Piece, Square)> {
    let mut pieces = Vec::new();
    for side in Side::BOTH {
        for (slot, cell) in position.armies[side].pieces() {
            pieces.push((side as usize * 8 + slot, Piece { side, kind: HOME_ROW[slot] }, Square::of_cell(side, cell)));
        }
    }
    pieces
}

/// For a setup, whose pieces have no identity of their own.
pub fn loose_pieces(setup: &Setup) -> Vec<(usize, Piece, Square)> {
    setup.pieces().map(|(square, piece)| (16 + square.index(), piece, square)).collect()
}

pub struct Board {
    /// The one square that Tab stops at.
    cursor: Square,
}

impl Component for Board {
    /// The square that took the focus.
    type Message = Square;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Board {
        Board { cursor: context.props().square_at(0, 7) }
    }

    fn update(&mut self, _: &Context<Self>, focused: Square) -> bool {
        std::mem::replace(&mut self.cursor, focused) != focused
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let mut setup = Setup::EMPTY;
        props.pieces.iter().for_each(|&(_, piece, square)| setup[square] = Some(piece));
        let row = |row| {
            let squares = (0..8).map(|column| props.square_at(column, row));
            let cells: Vec<Cell> = squares.map(|on| Cell::new(on, setup[on], &props.marks, self.cursor)).collect();
            html! { <Row language={props.language} {cells} /> }
        };
        let (near_side, dispatch) = (props.near_side, props.dispatch.clone());
        let onkeydown = move |event: KeyboardEvent| {
            keys::press(&event, near_side, &dispatch);
        };
        let onfocusin = context.link().batch_callback(|event: FocusEvent| keys::square_of(&event));
        let faded = props.marks.lone_side.map(|side| if side == near_side { "far" } else { "near" });
        let grid = html! {
            <div class="squares" role="grid" aria-label={props.language.texts().board.label} data-faded={faded} {onkeydown} {onfocusin}>
                { (0..8).map(row).collect::<Html>() }
            </div>
        };
        let pieces = div("pieces", props.pieces.iter().map(|&(id, piece, on)| props.piece(id, piece, on)).collect());
        // A page translator would take the row of file letters for a word.
        element!("div", ["class" = "board", "translate" = "no"], vec![props.frame(), grid, pieces, props.arrows()])
            .into()
    }
}

impl BoardProps {
    /// Columns and rows count from the top left of the screen.
    fn square_at(&self, column: u8, row: u8) -> Square {
        if self.near_side == Side::White { Square::new(column, 7 - row) } else { Square::new(7 - column, row) }
    }

    fn place_of(&self, square: Square) -> (i32, i32) {
        // Turning the board twice brings it back, so the same sum goes both ways.
        let place = self.square_at(square.file(), square.rank());
        (place.file().into(), place.rank().into())
    }

    fn piece(&self, id: usize, piece: Piece, square: Square) -> Html {
        let (marks, (column, row)) = (&self.marks, self.place_of(square));
        let piece = element!(
            "div",
            [
                "class" = format!("piece column-{column} row-{row}"),
                "data-on" = square.to_string(),
                "data-lifted" = flag(marks.selected == Some(square)),
                "data-inviting" = flag(marks.inviting.contains(&square)),
                "data-turned" = flag(marks.turns_far_side && piece.side != self.near_side),
            ],
            vec![art::piece(piece)],
        );
        keyed(id.into(), piece)
    }

    /// The file letters and rank numbers, in a drawing whose squares are 100 wide.
    fn frame(&self) -> Html {
        let mut labels = Vec::new();
        for index in 0..8 {
            let (square, middle) = (self.square_at(index, index), i32::from(index) * 100 + 50);
            labels.extend([(b'a' + square.file(), middle, 829), (b'1' + square.rank(), -19, middle + 10)]);
        }
        drawing("frame", "-38 -38 876 876".into(), vec![art::labels(&labels)])
    }

    fn arrows(&self) -> Html {
        let arrow = |&(Move { from, to }, class): &(Move, &'static str)| {
            art::path(class, arrows::outline(self.place_of(from), self.place_of(to)))
        };
        drawing("arrows", "0 0 800 800".into(), self.marks.arrows.iter().map(arrow).collect())
    }
}
