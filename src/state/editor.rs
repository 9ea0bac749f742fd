//! The teacher's editor: a setup that may not be playable yet, and how it is to be played.

use super::{Choice, Placing, Plan, Start};
use crate::core::{FenError, Position, PositionError, Setup};

#[derive(Clone, Debug, PartialEq)]
pub struct Editor {
    pub board: Placing,
    /// Everything but the start, which comes from the board.
    choices: Plan,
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
    pub fn new(plan: Plan) -> Editor {
        Editor { board: Placing::new(plan.start.position().setup()), choices: plan, typed: None }
    }

    pub fn reduce(&mut self, action: EditorAction) {
        self.board.held = None;
        match action {
            EditorAction::Type(fen) => {
                self.board.setup = Setup::from_fen(&fen).unwrap_or(self.board.setup);
                self.typed = Some((fen, self.board.setup));
            }
            EditorAction::Fill(setup) => (self.board.setup, self.typed) = (setup, None),
            EditorAction::Choose(choice) => self.choices = self.choices().with(choice),
        }
    }

    pub fn fen(&self) -> String {
        self.typed().map_or_else(|| self.board.setup.fen(), String::from)
    }

    /// The game as set up, or why it can't be played.
    pub fn plan(&self) -> Result<Plan, PositionError> {
        if let Some(error) = self.typing_error() {
            return Err(PositionError::Fen(error));
        }
        Ok(Plan { start: Start::Custom(Position::playable(&self.board.setup)?), ..self.choices })
    }

    /// The plan, with a stand-in for the start while the board is not playable.
    pub fn choices(&self) -> Plan {
        self.plan().unwrap_or(Plan { start: Plan::default().start, ..self.choices })
    }

    fn typed(&self) -> Option<&str> {
        self.typed.as_ref().filter(|(_, setup)| *setup == self.board.setup).map(|(fen, _)| fen.as_str())
    }

    fn typing_error(&self) -> Option<FenError> {
        Setup::from_fen(self.typed()?).err()
    }
}
