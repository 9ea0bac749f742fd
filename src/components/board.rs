//! The board. It knows no rules: it is handed the pieces, the marks and the legal destinations.

use super::art::{self, drawing, label, path};
use super::widgets::{aria, div, flag};
use crate::browser::focus::focus;
use crate::core::{HOME_ROW, Move, Piece, Position, Setup, Side, Square};
use crate::i18n::{Language, Texts};
use crate::state::{Action, Input, State};
use wasm_bindgen::JsCast;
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
    /// The pieces that show faintly on their empty homes.
    pub ghosts: Vec<Piece>,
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

pub fn view(state: &State, dispatch: &Callback<Action>, pieces: Vec<(usize, Piece, Square)>, marks: Marks) -> Html {
    html! { <Board language={state.language()} near_side={state.near_side()} dispatch={dispatch.clone()} {pieces} {marks} /> }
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
        let texts = props.language.texts();
        let mut setup = Setup::EMPTY;
        props.pieces.iter().for_each(|&(_, piece, square)| setup[square] = Some(piece));
        let row = |row| {
            let cell = |column| {
                let square = props.square_at(column, row);
                props.cell(square, setup[square], square == self.cursor, texts)
            };
            html! { <div role="row">{ (0..8).map(cell).collect::<Html>() }</div> }
        };
        let (near_side, dispatch) = (props.near_side, props.dispatch.clone());
        let onkeydown = move |event: KeyboardEvent| {
            press_key(&event, near_side, &dispatch);
        };
        let onfocusin = context.link().batch_callback(|event: FocusEvent| square_of(&event));
        let grid = html! {
            <div class="squares" role="grid" aria-label={texts.board.label} {onkeydown} {onfocusin}>
                { (0..8).map(row).collect::<Html>() }
            </div>
        };
        let pieces = div("pieces", props.pieces.iter().map(|&(id, piece, on)| props.piece(id, piece, on)).collect());
        div("board", vec![props.frame(), grid, pieces, props.arrows()])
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

    fn cell(&self, square: Square, piece: Option<Piece>, is_cursor: bool, texts: &Texts) -> Html {
        let (marks, words) = (&self.marks, &texts.board);
        let is_home = marks.shows_home && piece.is_some_and(|piece| piece.is_home_on(square));
        let (is_target, is_mistake) = (marks.targets.contains(&square), marks.mistakes.contains(&square));
        let is_selected = marks.selected == Some(square);
        let hint = [(marks.hint_from, "from"), (marks.hint_to, "to")].into_iter().find(|hint| hint.0 == Some(square));
        let ghost = Piece::living_on(square).filter(|owner| piece.is_none() && marks.ghosts.contains(owner));

        let name = square.to_string();
        let mut label = name.clone();
        for (holds, words) in [
            (true, piece.map_or(words.empty, |piece| texts.piece(piece))),
            (marks.shows_home && piece.is_some(), if is_home { words.home } else { words.away }),
            (is_target, words.target),
            (hint.is_some(), words.hinted),
            (is_mistake, words.mistake),
        ] {
            if holds {
                label.extend([", ", words]);
            }
        }
        html! {
            <div
                class={if square.is_dark() { "square dark" } else { "square" }}
                role="gridcell"
                tabindex={if is_cursor { "0" } else { "-1" }}
                aria-label={label}
                aria-selected={aria(is_selected)}
                data-square={name}
                data-piece={piece.map(|piece| piece.letter().to_string())}
                data-home={flag(is_home)}
                data-selected={flag(is_selected)}
                data-target={flag(is_target)}
                data-hint={hint.map(|hint| hint.1)}
                data-last={flag(marks.last.is_some_and(|last| last.from == square || last.to == square))}
                data-mistake={flag(is_mistake)}
                data-grab={flag(marks.grabbable.contains(&square))}
            >
                if is_home || is_mistake {
                    { art::icon(if is_home { "tick" } else { "close" }) }
                } else if let Some(ghost) = ghost {
                    { art::piece(ghost) }
                }
            </div>
        }
    }

    fn piece(&self, id: usize, piece: Piece, square: Square) -> Html {
        let (marks, (column, row)) = (&self.marks, self.place_of(square));
        html! {
            <div
                key={id}
                class={format!("piece column-{column} row-{row}")}
                data-on={square.to_string()}
                data-lifted={flag(marks.selected == Some(square))}
                data-inviting={flag(marks.inviting.contains(&square))}
                data-turned={flag(marks.turns_far_side && piece.side != self.near_side)}
            >
                { art::piece(piece) }
            </div>
        }
    }

    /// The file letters and rank numbers, in a drawing whose squares are 100 wide.
    fn frame(&self) -> Html {
        let mut labels = Vec::new();
        for index in 0..8 {
            let (square, middle) = (self.square_at(index, index), i32::from(index) * 100 + 50);
            labels.extend([label(b'a' + square.file(), middle, 829), label(b'1' + square.rank(), -19, middle + 10)]);
        }
        drawing("frame".into(), "-38 -38 876 876".into(), labels)
    }

    fn arrows(&self) -> Html {
        let arrow = |&(played, class): &(Move, &str)| {
            let middle = |square| {
                let (column, row) = self.place_of(square);
                (column * 100 + 50, row * 100 + 50)
            };
            let (from, to) = (middle(played.from), middle(played.to));
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            let length = (across * across + down * down).isqrt();
            // A point so far back from the tip, and so far to one side of the shaft.
            let point = |back: i32, aside: i32| {
                format!(
                    "{} {}",
                    to.0 - (across * back + down * aside) / length,
                    to.1 - (down * back - across * aside) / length
                )
            };
            let tail = length - 30;
            let corners = [(0, 0), (38, 24), (38, 8), (tail, 8), (tail, -8), (38, -8), (38, -24)];
            path(class, format!("M{}z", corners.map(|(back, aside)| point(back, aside)).join(" ")))
        };
        drawing("arrows".into(), "0 0 800 800".into(), self.marks.arrows.iter().map(arrow).collect())
    }
}

fn square_of(event: &Event) -> Option<Square> {
    Square::parse(&event.target()?.unchecked_ref::<web_sys::Element>().get_attribute("data-square")?)
}

fn press_key(event: &KeyboardEvent, near_side: Side, dispatch: &Callback<Action>) -> Option<()> {
    let square = square_of(event).filter(|_| !event.alt_key() && !event.ctrl_key() && !event.meta_key())?;
    let step = |right: i8, up: i8| {
        let sign = if near_side == Side::White { 1 } else { -1 };
        let along = |line: u8, by: i8| (line as i8 + by * sign).clamp(0, 7) as u8;
        focus(&format!("[data-square={}]", Square::new(along(square.file(), right), along(square.rank(), up))));
    };
    match event.key().as_str() {
        "ArrowLeft" => step(-1, 0),
        "ArrowRight" => step(1, 0),
        "ArrowUp" => step(0, 1),
        "ArrowDown" => step(0, -1),
        "Home" => step(-7, 0),
        "End" => step(7, 0),
        "PageUp" => step(0, 7),
        "PageDown" => step(0, -7),
        // A key held down would pick the piece up and put it back, over and over.
        "Enter" | " " if event.repeat() => {}
        "Enter" | " " => dispatch.emit(Action::Board(Input::Press(square))),
        "Escape" => dispatch.emit(Action::Board(Input::LetGo)),
        _ => return None,
    }
    event.prevent_default();
    Some(())
}
