//! The tray and the board on which pieces are placed freely. `browser::pointer` takes the presses on both.

use super::board::{self, Marks};
use super::element::{aria, flag, group, labelled, line};
use super::{Ui, art};
use crate::core::{Kind, Piece, Side, Square};
use crate::i18n::fill;
use crate::state::{Held, Placing};
use yew::prelude::*;

pub fn board(ui: &Ui, placing: &Placing, marks: Marks) -> Html {
    let selected = if let Some(Held::FromBoard(square)) = placing.held { Some(square) } else { None };
    let grabbable = Square::all().filter(|&square| placing.can_grab(square)).collect();
    ui.board(board::loose_pieces(&placing.setup), Marks { selected, grabbable, ..marks })
}

/// One side's pieces, in an order that gives nothing away.
pub fn view(ui: &Ui, placing: &Placing, side: Side, has_eraser: bool) -> Html {
    let texts = ui.texts;
    let item = |held: Held, code: char, label: String, picture: Html, left: Option<usize>| {
        let is_held = placing.held == Some(held);
        html! {
            <button
                type="button"
                class="button"
                title={label.clone()}
                aria-label={label}
                aria-pressed={aria(is_held)}
                aria-disabled={(left == Some(0)).then_some("true")}
                data-tray={code.to_string()}
                data-selected={flag(is_held)}
                data-grab={flag(left.is_some_and(|left| left > 0))}
            >
                { group("span", "portable", vec![picture]) }
                { left.filter(|&left| left > 1).map(|left| line("b", "", &left.to_string())) }
            </button>
        }
    };
    let piece = |kind| {
        let piece = Piece { side, kind };
        let left = placing.left_in_tray(piece);
        let label = fill(texts.memory.in_tray, &[&texts.piece(piece), &left]);
        item(Held::FromTray(piece), piece.letter(), label, art::piece(piece), Some(left))
    };
    let mut items: Vec<Html> = Kind::ALL.map(piece).into();
    if has_eraser {
        items.push(item(Held::Eraser, 'x', texts.teacher.eraser.into(), art::icon("eraser"), None));
    }
    labelled(if side == ui.state.near_side() { "tray near" } else { "tray far" }, texts.memory.tray, items)
}
