//! One square. It is a component so that a press redraws only the squares that it changes.

use super::Marks;
use crate::components::{Figure, Icon, Symbol, flag};
use crate::core::{Piece, Square};
use crate::i18n::{Texts, use_texts};
use strum::IntoStaticStr;
use yew::prelude::*;

/// All that a square shows.
#[derive(PartialEq, Properties)]
pub struct Face {
    square: Square,
    piece: Option<Piece>,
    /// `None` for an empty square, and where the board must not give the answer away.
    is_home: Option<bool>,
    ghost: Option<Piece>,
    hint: Option<HintEnd>,
    is_lit: bool,
    is_cursor: bool,
    is_selected: bool,
    is_target: bool,
    is_last: bool,
    is_mistake: bool,
    is_grabbable: bool,
}

#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum HintEnd {
    From,
    To,
}

impl Face {
    pub fn new(square: Square, piece: Option<Piece>, marks: &Marks, cursor: Square) -> Face {
        let hints = [(marks.hint_from, HintEnd::From), (marks.hint_to, HintEnd::To)];
        Face {
            square,
            piece,
            is_home: piece.filter(|_| marks.shows_home).map(|piece| piece.is_home_on(square)),
            ghost: Piece::living_on(square).filter(|_| marks.ghosts.contains(&square)),
            hint: hints.into_iter().find(|&(hinted, _)| hinted == Some(square)).map(|(_, end)| end),
            is_lit: marks.lit.contains(&square),
            is_cursor: square == cursor,
            is_selected: marks.selected == Some(square),
            is_target: marks.targets.contains(&square),
            is_last: marks.last.is_some_and(|last| last.from == square || last.to == square),
            is_mistake: marks.mistakes.contains(&square),
            is_grabbable: marks.grabbable.contains(&square),
        }
    }

    fn label(&self, texts: &Texts) -> String {
        let (words, name) = (&texts.board, self.square.to_string());
        let parts = [
            Some(name.as_str()),
            Some(self.piece.map_or(words.empty, texts.chess.piece)),
            self.is_home.map(|is_home| if is_home { words.home } else { words.away }),
            self.is_lit.then_some(words.its_home),
            self.is_target.then_some(words.target),
            self.hint.and(Some(words.hinted)),
            self.is_mistake.then_some(words.mistake),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

#[component]
pub fn BoardSquare(face: &Face) -> Html {
    let texts = use_texts();
    html! {
        <div
            class={classes!("square", face.square.is_dark().then_some("dark"))}
            role="gridcell"
            tabindex={if face.is_cursor { "0" } else { "-1" }}
            aria-label={face.label(texts)}
            aria-selected={face.is_selected.to_string()}
            data-square={face.square.to_string()}
            data-piece={face.piece.map(|piece| piece.letter().to_string())}
            data-home={flag(face.is_home == Some(true))}
            data-awaits={flag(face.ghost.is_some())}
            data-lit={flag(face.is_lit)}
            data-selected={flag(face.is_selected)}
            data-target={flag(face.is_target)}
            data-hint={face.hint.map(<&str>::from)}
            data-last={flag(face.is_last)}
            data-mistake={flag(face.is_mistake)}
            data-grab={flag(face.is_grabbable)}
        >
            if face.is_mistake {
                <Icon symbol={Symbol::Close} />
            } else if face.is_home == Some(true) {
                <Icon symbol={Symbol::Tick} />
            } else if let Some(piece) = face.ghost {
                <Figure {piece} />
            }
        </div>
    }
}
