//! A row of squares. It is a component so that a press redraws only the rows that it changes.

use super::Marks;
use crate::components::art;
use crate::components::element::{aria, element, flag};
use crate::core::{Piece, Square};
use crate::i18n::{Language, Texts};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct RowProps {
    pub language: Language,
    pub cells: Vec<Cell>,
}

pub struct Row;

impl Component for Row {
    type Message = ();
    type Properties = RowProps;

    fn create(_: &Context<Self>) -> Row {
        Row
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let RowProps { language, cells } = context.props();
        element!("div", ["role" = "row"], cells.iter().map(|cell| cell.view(language.texts())).collect()).into()
    }
}

/// All that one square shows.
#[derive(PartialEq)]
pub struct Cell {
    square: Square,
    piece: Option<Piece>,
    /// `None` for an empty square, and where the board must not give the answer away.
    is_home: Option<bool>,
    has_ghost: bool,
    is_cursor: bool,
    is_selected: bool,
    is_target: bool,
    is_last: bool,
    is_mistake: bool,
    is_grabbable: bool,
    hint: Option<&'static str>,
}

impl Cell {
    pub fn new(square: Square, piece: Option<Piece>, marks: &Marks, cursor: Square) -> Cell {
        let hints = [(marks.hint_from, "from"), (marks.hint_to, "to")];
        Cell {
            square,
            piece,
            is_home: piece.filter(|_| marks.shows_home).map(|piece| piece.is_home_on(square)),
            has_ghost: piece.is_none() && marks.ghosts.contains(&square),
            is_cursor: square == cursor,
            is_selected: marks.selected == Some(square),
            is_target: marks.targets.contains(&square),
            is_last: marks.last.is_some_and(|last| last.from == square || last.to == square),
            is_mistake: marks.mistakes.contains(&square),
            is_grabbable: marks.grabbable.contains(&square),
            hint: hints.into_iter().find(|hint| hint.0 == Some(square)).map(|hint| hint.1),
        }
    }

    fn view(&self, texts: &Texts) -> Html {
        let picture = match self {
            Cell { is_mistake: true, .. } => Some(art::icon("close")),
            Cell { is_home: Some(true), .. } => Some(art::icon("tick")),
            Cell { has_ghost: true, square, .. } => Piece::living_on(*square).map(art::piece),
            _ => None,
        };
        element!(
            "div",
            [
                "class" = if self.square.is_dark() { "square dark" } else { "square" },
                "role" = "gridcell",
                "tabindex" = if self.is_cursor { "0" } else { "-1" },
                "aria-label" = self.label(texts),
                "aria-selected" = aria(self.is_selected),
                "data-square" = self.square.to_string(),
                "data-piece" = self.piece.map(|piece| piece.letter().to_string()),
                "data-home" = flag(self.is_home == Some(true)),
                "data-selected" = flag(self.is_selected),
                "data-target" = flag(self.is_target),
                "data-hint" = self.hint,
                "data-last" = flag(self.is_last),
                "data-mistake" = flag(self.is_mistake),
                "data-grab" = flag(self.is_grabbable),
            ],
            vec![picture.unwrap_or_default()],
        )
        .into()
    }

    fn label(&self, texts: &Texts) -> String {
        let words = &texts.board;
        let mut label = self.square.to_string();
        for (holds, words) in [
            (true, self.piece.map_or(words.empty, |piece| texts.piece(piece))),
            (self.is_home == Some(true), words.home),
            (self.is_home == Some(false), words.away),
            (self.is_target, words.target),
            (self.hint.is_some(), words.hinted),
            (self.is_mistake, words.mistake),
        ] {
            if holds {
                label.extend([", ", words]);
            }
        }
        label
    }
}
