use super::*;
use crate::core::tests::{mv, square};

fn after(show: Show, actions: &[ShowAction]) -> Show {
    Rc::unwrap_or_clone(actions.iter().fold(Rc::new(show), |show, &action| show.reduce(action)))
}

fn press(name: &str) -> ShowAction {
    ShowAction::Board(Input::Press(square(name)))
}

#[test]
fn the_pen_draws_and_rubs_out_and_moves_no_piece() {
    let drawn =
        after(Show::at(0), &[ShowAction::Take(Tool::Pen(None)), press("e2"), press("e4"), press("b1"), press("c3")]);
    assert_eq!((&drawn.arrows, drawn.board.setup), (&vec![mv("e2e4"), mv("b1c3")], Show::at(0).board.setup));
    assert_eq!(after(drawn, &[press("e2"), press("e4")]).arrows, [mv("b1c3")]);
}

#[test]
fn a_turn_past_either_end_leaves_the_board_as_the_teacher_has_it() {
    let moved = after(Show::at(0), &[press("e2"), press("e4")]);
    assert!(moved.board.setup[square("e4")].is_some());
    assert_eq!(after(moved.clone(), &[ShowAction::Turn(-1)]), moved);
    assert_eq!(after(moved, &[ShowAction::Turn(1), ShowAction::Turn(-1)]), Show::at(0));
    assert_eq!(after(Show::at(99), &[ShowAction::Turn(1)]).slide + 1, slides(Language::default()).len());
}
