//! The board. It owns its input and knows no rules: it is handed the pieces, the marks and the legal destinations.

mod arrows;
mod keys;
mod marks;
mod sight;
mod square;

pub use arrows::Arrow;
pub use marks::{Marks, Standing};

use super::input::{Grip, Spot, Surface};
use super::{Figure, Input, art, flag};
use crate::core::{Move, Piece, Side, Square};
use crate::i18n::use_texts;
use keys::Key;
use sight::Sight;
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
    let sight = Sight { near_side, half: marks.half };
    // The one square that Tab stops at.
    let cursor = use_state_eq(|| sight.square_at(0, 7));
    let onfocusin = {
        let cursor = cursor.clone();
        move |event: FocusEvent| target_square(&event).into_iter().for_each(|square| cursor.set(square))
    };
    let onkeydown = {
        let (grid, on_input) = (grid.clone(), on_input.clone());
        move |event| press_key(&event, &grid, sight, &on_input).unwrap_or_default()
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
    let has_just_come_home = |piece: Piece, square| {
        marks.shows_home && piece.is_home_on(square) && marks.last.is_some_and(|last| last.to == square)
    };
    let half = marks.half.map(|side| if side == near_side { "near" } else { "far" });
    html! {
        <Surface class="board" {grip} {on_input}>
            <Frame {sight} />
            <div class="field-of-play" data-shown={half}>
                <div ref={grid} class="squares" role="grid" aria-label={texts.board.label} {onkeydown} {onfocusin}>
                    for row in 0..8 {
                        // A hidden half keeps its squares, which sites' scripts may read.
                        <div role="row" hidden={!sight.rows().contains(&row)}>
                            for square in (0..8).map(|column| sight.square_at(column, row)) {
                                <BoardSquare ..Face::new(square, piece_on(square), marks, sight.nearest(*cursor)) />
                            }
                        </div>
                    }
                </div>
                <div class="pieces" data-cheering={flag(marks.is_cheering)}>
                    for &Standing { id, piece, square } in pieces {
                        <BoardPiece key={id} {piece} {square} {sight} is_lifted={selected == Some(square)}
                            is_inviting={marks.inviting.contains(&square)}
                            is_settling={has_just_come_home(piece, square)}
                            is_turned={marks.turns_far_side && piece.side != near_side} />
                    }
                </div>
                <svg class="arrows" viewBox={format!("0 0 800 {}00", sight.rows().len())} aria-hidden="true">
                    for &(Move { from, to }, arrow) in &marks.arrows {
                        <path class={<&str>::from(arrow)} d={arrows::outline(sight.place_of(from), sight.place_of(to))} />
                    }
                </svg>
            </div>
        </Surface>
    }
}

fn target_square(event: &Event) -> Option<Square> {
    if let Spot::Square(square) = Spot::around(&event.target_dyn_into()?)? { Some(square) } else { None }
}

fn press_key(event: &KeyboardEvent, grid: &NodeRef, sight: Sight, on_input: &Callback<Input>) -> Option<()> {
    let square = target_square(event).filter(|_| !event.alt_key() && !event.ctrl_key() && !event.meta_key())?;
    let key = keys::read(&event.key(), square, sight.near_side)?;
    event.prevent_default();
    match key {
        Key::Walk(to) => {
            let to = sight.nearest(to);
            let square = grid.cast::<Element>()?.query_selector(&format!("[data-square={to}]")).ok()??;
            square.unchecked_into::<HtmlElement>().focus().ok()
        }
        // A key held down would pick the piece up and put it back, over and over.
        Key::Input(input) => (!event.repeat()).then(|| on_input.emit(input)),
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    sight: Sight,
}

/// The file letters and rank numbers, in a drawing whose squares are 100 wide.
#[component]
fn Frame(&FrameProps { sight }: &FrameProps) -> Html {
    let height = sight.rows().len() as i32 * 100;
    let letter = |column| (sight.square_at(column, 0).file_letter(), i32::from(column) * 100 + 50, height + 23);
    let digit = |(index, row)| (sight.square_at(0, row).rank_digit(), -15, index * 100 + 60);
    let labels = (0..8).map(letter).chain((0..).zip(sight.rows()).map(digit));
    // A page translator would take the row of file letters for a word.
    html! {
        <div translate="no">
            <svg class="frame" viewBox={format!("-30 -30 860 {}", height + 60)} aria-hidden="true">
                { art::labels(&labels.collect::<Vec<_>>()) }
            </svg>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct BoardPieceProps {
    piece: Piece,
    square: Square,
    sight: Sight,
    is_lifted: bool,
    is_settling: bool,
    is_inviting: bool,
    is_turned: bool,
}

#[component]
fn BoardPiece(props: &BoardPieceProps) -> Html {
    let (column, row) = props.sight.place_of(props.square);
    html! {
        <div class={format!("piece column-{column} row-{row}")} data-on={props.square.to_string()}
            data-lifted={flag(props.is_lifted)} data-inviting={flag(props.is_inviting)}
            data-settling={flag(props.is_settling)} data-turned={flag(props.is_turned)}>
            <Figure piece={props.piece} />
        </div>
    }
}
