//! The board. It owns its input and knows no rules: it is handed the pieces, the marks and the legal destinations.

mod arrows;
mod keys;
mod marks;
mod square;

pub use arrows::Arrow;
pub use marks::{Marks, Standing};

use super::input::{Grip, Spot, Surface};
use super::{Figure, Input, art, flag};
use crate::core::{Move, Piece, Side, Square};
use crate::i18n::use_texts;
use keys::Key;
use square::{BoardSquare, Face};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub pieces: Vec<Standing>,
    pub marks: Marks,
    pub near_side: Side,
    pub on_input: Callback<Input>,
}

#[component]
pub fn Board(&BoardProps { ref pieces, ref marks, near_side, ref on_input }: &BoardProps) -> Html {
    let (texts, grid) = (use_texts(), use_node_ref());
    // The one square that Tab stops at.
    let cursor = use_state_eq(|| square_at(0, 7, near_side));
    let onfocusin = {
        let cursor = cursor.clone();
        move |event: FocusEvent| target_square(&event).into_iter().for_each(|square| cursor.set(square))
    };
    let onkeydown = {
        let (grid, on_input) = (grid.clone(), on_input.clone());
        move |event| press_key(&event, &grid, near_side, &on_input).unwrap_or_default()
    };
    let (selected, grabbable) = (marks.selected, marks.grabbable.clone());
    let loose = if marks.is_set_freely { Grip::Resting } else { Grip::Loose };
    let occupied: Vec<Square> = pieces.iter().map(|standing| standing.square).collect();
    let grip = move |spot| match spot {
        Spot::Square(square) if selected == Some(square) => Grip::InHand,
        Spot::Square(square) if grabbable.contains(&square) => loose,
        Spot::Square(square) if occupied.contains(&square) => Grip::Fixed,
        _ => Grip::Nothing,
    };
    let piece_on = |square| pieces.iter().find(|standing| standing.square == square).map(|standing| standing.piece);
    let faded = marks.lone_side.map(|side| if side == near_side { "far" } else { "near" });
    html! {
        <Surface class="board" {grip} {on_input}>
            <Frame {near_side} />
            <div ref={grid} class="squares" role="grid" aria-label={texts.board.label} data-faded={faded} {onkeydown}
                {onfocusin}>
                for row in 0..8 {
                    <div role="row">
                        for square in (0..8).map(|column| square_at(column, row, near_side)) {
                            <BoardSquare ..Face::new(square, piece_on(square), marks, *cursor) />
                        }
                    </div>
                }
            </div>
            <div class="pieces">
                for &Standing { id, piece, square } in pieces {
                    <BoardPiece key={id} {piece} {square} {near_side} is_lifted={selected == Some(square)}
                        is_inviting={marks.inviting.contains(&square)}
                        is_turned={marks.turns_far_side && piece.side != near_side} />
                }
            </div>
            <svg class="arrows" viewBox="0 0 800 800" aria-hidden="true">
                for &(Move { from, to }, arrow) in &marks.arrows {
                    <path class={<&str>::from(arrow)}
                        d={arrows::outline(place_of(from, near_side), place_of(to, near_side))} />
                }
            </svg>
        </Surface>
    }
}

/// Columns and rows count from the top left of the screen.
fn square_at(column: u8, row: u8, near_side: Side) -> Square {
    if near_side == Side::White { Square::new(column, 7 - row) } else { Square::new(7 - column, row) }
}

fn place_of(square: Square, near_side: Side) -> (i32, i32) {
    // Turning the board twice brings it back, so the same sum goes both ways.
    let place = square_at(square.file(), square.rank(), near_side);
    (place.file().into(), place.rank().into())
}

fn target_square(event: &Event) -> Option<Square> {
    if let Spot::Square(square) = Spot::around(&event.target_dyn_into()?)? { Some(square) } else { None }
}

fn press_key(event: &KeyboardEvent, grid: &NodeRef, near_side: Side, on_input: &Callback<Input>) -> Option<()> {
    let square = target_square(event).filter(|_| !event.alt_key() && !event.ctrl_key() && !event.meta_key())?;
    let key = keys::read(&event.key(), square, near_side)?;
    event.prevent_default();
    match key {
        Key::Walk(to) => {
            let square = grid.cast::<Element>()?.query_selector(&format!("[data-square={to}]")).ok()??;
            square.unchecked_into::<HtmlElement>().focus().ok()
        }
        // A key held down would pick the piece up and put it back, over and over.
        Key::Input(input) => (!event.repeat()).then(|| on_input.emit(input)),
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    near_side: Side,
}

/// The file letters and rank numbers, in a drawing whose squares are 100 wide.
#[component]
fn Frame(&FrameProps { near_side }: &FrameProps) -> Html {
    let labels = (0..8).flat_map(|index| {
        let (square, middle) = (square_at(index, index, near_side), i32::from(index) * 100 + 50);
        [(square.file_letter(), middle, 829), (square.rank_digit(), -19, middle + 10)]
    });
    // A page translator would take the row of file letters for a word.
    html! {
        <div translate="no">
            <svg class="frame" viewBox="-38 -38 876 876" aria-hidden="true">
                { art::labels(&labels.collect::<Vec<_>>()) }
            </svg>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardPieceProps {
    piece: Piece,
    square: Square,
    near_side: Side,
    is_lifted: bool,
    is_inviting: bool,
    is_turned: bool,
}

#[component]
fn BoardPiece(props: &BoardPieceProps) -> Html {
    let (column, row) = place_of(props.square, props.near_side);
    html! {
        <div class={format!("piece column-{column} row-{row}")} data-on={props.square.to_string()}
            data-lifted={flag(props.is_lifted)} data-inviting={flag(props.is_inviting)}
            data-turned={flag(props.is_turned)}>
            <Figure piece={props.piece} />
        </div>
    }
}
