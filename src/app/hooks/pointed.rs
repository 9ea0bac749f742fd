//! The context through which a button or a board learns that the hand points at it.

use crate::app::Action;
use crate::components::Input;
use crate::core::Square;
use crate::exercises;
use yew::prelude::*;

/// Holds the action that a press there would send.
#[derive(Clone, Default, PartialEq)]
pub struct Pointed(pub Option<Action>);

impl Pointed {
    pub fn is(&self, action: &Action) -> bool {
        self.0.as_ref() == Some(action)
    }

    pub fn input(&self) -> Option<Input> {
        if let Some(Action::Play(exercises::Action::Board(input))) = self.0 { Some(input) } else { None }
    }

    pub fn square(&self) -> Option<Square> {
        if let Input::Press(square) = self.input()? { Some(square) } else { None }
    }
}

#[hook]
pub fn use_pointed() -> Pointed {
    use_context::<Pointed>().unwrap_or_default()
}
