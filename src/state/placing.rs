//! Putting pieces on a board freely, from a tray. The editor and the memory test both do.

use super::{Event, Input, Remark};
use crate::core::{Piece, Setup, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Placing {
    pub setup: Setup,
    pub held: Option<Held>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Held {
    FromTray(Piece),
    FromBoard(Square),
    Eraser,
}

impl Placing {
    pub fn new(setup: Setup) -> Placing {
        Placing { setup, held: None }
    }

    /// How many more of this piece an army has.
    pub fn left_in_tray(&self, piece: Piece) -> usize {
        piece.kind.in_full_army().saturating_sub(self.setup.count(piece))
    }

    /// Whether a press on `square` picks up what stands there.
    pub fn can_grab(&self, square: Square) -> bool {
        self.setup[square].is_some() && self.held.is_none_or(|held| held == Held::FromBoard(square))
    }

    pub fn input(&mut self, input: Input) -> Option<Event> {
        let held = self.held.take();
        match input {
            Input::LetGo => held.map(|_| Event::LetGo),
            Input::Take(taken) => self.take(held, taken),
            Input::Press(square) | Input::Drop(square) => self.press(held, square),
        }
    }

    fn take(&mut self, held: Option<Held>, taken: Held) -> Option<Event> {
        match (held, taken) {
            (Some(Held::FromBoard(square)), Held::Eraser) => self.setup[square].take().map(Event::Removed),
            _ if held == Some(taken) => Some(Event::LetGo),
            (_, Held::FromTray(piece)) if self.left_in_tray(piece) == 0 => None,
            _ => {
                self.held = Some(taken);
                None
            }
        }
    }

    fn press(&mut self, held: Option<Held>, square: Square) -> Option<Event> {
        match (held, self.setup[square]) {
            (None, None) => Some(Event::Refused(Remark::TakeFromTray)),
            (None, Some(piece)) => {
                self.held = Some(Held::FromBoard(square));
                Some(Event::PickedUp(piece, square))
            }
            (Some(Held::Eraser), _) => {
                self.held = held;
                self.setup[square].take().map(Event::Removed)
            }
            (Some(Held::FromBoard(from)), _) if from == square => Some(Event::LetGo),
            // The two change places, which is how most mistakes are put right.
            (Some(Held::FromBoard(from)), displaced) => {
                let piece = std::mem::replace(&mut self.setup[from], displaced)?;
                self.setup[square] = Some(piece);
                Some(Event::Placed(piece, square))
            }
            (Some(Held::FromTray(piece)), _) => {
                self.setup[square] = Some(piece);
                Some(Event::Placed(piece, square))
            }
        }
    }
}
