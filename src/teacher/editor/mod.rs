//! The teacher's editor: a setup that may not be playable yet, and how it is to be played.

mod view;

pub use view::EditorView;

use crate::core::{Position, PositionError, Setup};
use crate::course::{Assignment, Task, Variant};
use crate::exercises::{Choice, Placing, Terms};

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub board: Placing,
    terms: Terms,
    /// The FEN as typed, and the setup that the board had after it. Changing the board outdates the text.
    typed: Option<(String, Setup)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Type(String),
    Fill(Setup),
    Choose(Choice),
}

impl Editor {
    pub fn new(Assignment { task, terms }: Assignment) -> Editor {
        let setup = task.position().map_or(Setup::EMPTY, |position| position.setup());
        Editor { board: Placing::new(setup), terms, typed: None }
    }

    pub fn reduce(&mut self, action: EditorAction) {
        self.board.held = None;
        match action {
            EditorAction::Type(fen) => {
                self.board.setup = fen.parse().unwrap_or(self.board.setup);
                self.typed = Some((fen, self.board.setup));
            }
            EditorAction::Fill(setup) => (self.board.setup, self.typed) = (setup, None),
            EditorAction::Choose(choice) => self.terms = self.terms.with(choice, self.position_for_choices()),
        }
    }

    pub fn fen(&self) -> String {
        let typed = self.typed.as_ref().filter(|(_, setup)| *setup == self.board.setup);
        typed.map_or_else(|| self.board.setup.to_string(), |(fen, _)| fen.clone())
    }

    /// The position as set up, or why it can't be played.
    fn position(&self) -> Result<Position, PositionError> {
        self.fen().parse()
    }

    pub fn assignment(&self) -> Result<Assignment, PositionError> {
        Ok(Assignment { task: Task::Position(self.position()?), terms: self.terms })
    }

    /// While the board is not playable, a position with both armies stands in, so that every choice can be made.
    fn position_for_choices(&self) -> Position {
        self.position().unwrap_or(Variant::FIRST.position())
    }
}
