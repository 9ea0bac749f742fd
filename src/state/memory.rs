//! The memory test: set up the starting position with no help, then check it.

use super::Placing;
use crate::core::memory::{self, Mistake};
use crate::core::{Kind, Piece, Setup, Side};
use crate::i18n::{Texts, fill};

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    pub board: Placing,
    /// The one side to set up, or `None` for both.
    pub only: Option<Side>,
    /// The setup at the last check. Its marks stay while the child mends it.
    checked: Option<Setup>,
    failed_checks: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MemoryAction {
    Check,
    Begin(Option<Side>),
}

impl Memory {
    pub const RESULT_NAME: &str = "memory";

    pub fn new(only: Option<Side>) -> Memory {
        Memory { board: Placing::new(Setup::EMPTY), only, checked: None, failed_checks: 0 }
    }

    pub fn sides(&self) -> Vec<Side> {
        self.only.map_or(Side::BOTH.to_vec(), |side| vec![side])
    }

    /// How many pieces are still in the tray.
    pub fn missing(&self) -> usize {
        let of_side = |side| Kind::ALL.iter().map(|&kind| self.board.left_in_tray(Piece { side, kind })).sum::<usize>();
        self.sides().into_iter().map(of_side).sum()
    }

    pub fn check(&mut self) {
        let is_new = !self.is_just_checked();
        self.checked = Some(self.board.setup);
        self.board.held = None;
        self.failed_checks += usize::from(is_new && !self.mistakes().is_empty());
    }

    /// Whether nothing has moved since the last check.
    pub fn is_just_checked(&self) -> bool {
        self.checked == Some(self.board.setup)
    }

    /// The mistakes that the last check found and that still stand.
    pub fn mistakes(&self) -> Vec<Mistake> {
        let mut found = self.checked.as_ref().map(memory::mistakes).unwrap_or_default();
        found.retain(|mistake| self.board.setup[mistake.square] == Some(mistake.piece));
        found
    }

    /// What the child should do next.
    pub fn instruction(&self, texts: &Texts) -> String {
        let words = &texts.memory;
        if self.stars().is_some() {
            words.passed.into()
        } else if !self.mistakes().is_empty() {
            words.mend.into()
        } else if self.is_just_checked() {
            fill(words.missing, &[&texts.counted(self.missing(), &texts.chess.pieces)])
        } else {
            words.task.into()
        }
    }

    /// Three for a setup that was right the first time, once a check has found it whole and right.
    pub fn stars(&self) -> Option<u8> {
        let is_passed = self.is_just_checked() && self.missing() == 0 && self.mistakes().is_empty();
        is_passed.then_some(3 - self.failed_checks.min(2) as u8)
    }
}
