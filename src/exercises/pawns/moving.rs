//! Picking a pawn up and playing it, hints and take-backs.

use super::{Opponent, Pawns};
use crate::core::pawns::{self, PawnRefusal};
use crate::core::{Kind, Move, Piece, Side, Square};
use crate::exercises::{Event, Feedback};
use crate::i18n::{Texts, Words};
use crate::model::{Input, Line, OfKind, OfSide, Phrase, Slip};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Refused(Move, PawnRefusal),
    /// Holds the side whose turn it is.
    NotYourTurn(Side),
    NotYours,
    ComputersTurn,
}

impl Remark {
    pub fn describe(self, texts: &Texts) -> Words {
        texts.say(match self {
            Remark::Refused(_, refusal) => match refusal {
                PawnRefusal::Backwards => Phrase::PawnNeverBack.into(),
                PawnRefusal::Blocked => Phrase::PawnBlocked.into(),
                PawnRefusal::OwnPawn => Phrase::OwnPiece.into(),
                PawnRefusal::NothingToTake => Phrase::NothingToTake.into(),
                PawnRefusal::TwoSteps => Phrase::TwoSteps.into(),
                PawnRefusal::NotHowItTakes => Phrase::HowPawnTakes.into(),
                PawnRefusal::NotHowItMoves => Line::Kind(OfKind::HowItMoves, Kind::Pawn),
            },
            Remark::NotYourTurn(mover) => Line::Side(OfSide::NotYourTurn, mover),
            Remark::NotYours => Phrase::NotYourPiece.into(),
            Remark::ComputersTurn => Phrase::WaitForComputer.into(),
        })
    }
}

impl Pawns {
    pub(super) fn handle(&mut self, input: Input, feedback: &mut Feedback) {
        let held = self.held.take();
        let Some(square) = input.target(held).filter(|_| self.turn().is_some()) else { return feedback.let_go(held) };
        let (owner, is_press) = (self.position.piece_on(square).map(|piece| piece.side), input == Input::Press(square));
        match (held, owner) {
            (_, Some(side)) if is_press && Some(side) == self.person_to_move() => self.pick_up(square, feedback),
            (Some(from), _) => self.try_move(Move { from, to: square }, feedback),
            (None, Some(side)) if is_press => {
                let remark = match self.child() {
                    None => Remark::NotYourTurn(side.other()),
                    Some(child) if child == side => Remark::ComputersTurn,
                    Some(_) => Remark::NotYours,
                };
                self.refuse(remark, feedback);
            }
            (None, _) => {}
        }
    }

    fn pawn_to_move(&self) -> Piece {
        Piece { side: self.position.turn, kind: Kind::Pawn }
    }

    fn pick_up(&mut self, square: Square, feedback: &mut Feedback) {
        (self.held, self.remark) = (Some(square), None);
        feedback.pick_up(self.pawn_to_move(), square, self.position.reach(square));
    }

    fn try_move(&mut self, played: Move, feedback: &mut Feedback) {
        if let Err(refusal) = self.position.check(played) {
            feedback.note_slip(Some(Slip::PawnMove).filter(|_| refusal != PawnRefusal::OwnPawn));
            return self.refuse(Remark::Refused(played, refusal), feedback);
        }
        self.play_aloud(played, feedback);
        feedback.note_move(self.is_at_dead_end());
        if self.is_at_dead_end() {
            feedback.announce_and_speak(self.advice(feedback.texts).unwrap_or_default());
        }
    }

    fn refuse(&mut self, remark: Remark, feedback: &mut Feedback) {
        (self.remark, self.refusals) = (Some(remark), self.refusals + 1);
        feedback.tell(Event::Refused, remark.describe(feedback.texts));
    }

    pub(super) fn move_computer(&mut self, feedback: &mut Feedback) {
        let seed = u64::from(self.seed) << 32 | self.history.len() as u64;
        if let Opponent::Computer(level) = self.opponent
            && self.person_to_move().is_none()
            && let Some(played) = pawns::computers_move(self.position, level, seed)
        {
            self.play_aloud(played, feedback);
        }
    }

    fn play_aloud(&mut self, played: Move, feedback: &mut Feedback) {
        let (pawn, is_capture) = (self.pawn_to_move(), self.position.is_capture(played));
        let sentence = if is_capture { feedback.texts.pawns.captured } else { feedback.texts.board.moved };
        feedback.report(Event::Moved { side: pawn.side, played, is_gain: is_capture }, sentence(pawn, played));
        self.play(played);
    }

    /// For a legal move.
    pub(super) fn play(&mut self, played: Move) {
        self.history.push((self.position, played));
        self.position = if self.opponent == Opponent::Nobody {
            self.position.after_lone(played)
        } else {
            self.position.after(played)
        };
        (self.hint, self.remark) = (None, None);
    }

    /// Asking again for the hint on show costs nothing.
    pub(super) fn give_hint(&mut self, feedback: &mut Feedback) {
        let Some(side) = self.person_to_move().filter(|_| self.terms.allows_help()) else { return };
        if self.hint.is_none() {
            self.hint = self.best_move();
            self.help[side].hints += usize::from(self.hint.is_some());
        }
        self.remark = None;
        feedback.tell(Event::Helped, self.advice(feedback.texts).unwrap_or_default());
    }

    /// The hint on show, or the way out of a dead end.
    pub(super) fn advice(&self, texts: &Texts) -> Option<Words> {
        let say = |best| {
            Words::new((texts.help.hint_square)(self.pawn_to_move(), best), Line::Kind(OfKind::MoveThere, Kind::Pawn))
        };
        self.hint.map(say).or_else(|| self.is_at_dead_end().then(|| texts.say(Phrase::DeadEnd)))
    }

    /// A dead end can be left even where there is no help.
    pub(super) fn can_undo(&self) -> bool {
        (self.terms.allows_help() || self.is_at_dead_end()) && self.turn().is_some() && self.has_person_moved()
    }

    /// Takes back a person's last move, and the computer's after it.
    pub(super) fn undo(&mut self, feedback: &mut Feedback) {
        let last = self.history.iter().rposition(|(before, _)| Some(before.turn) != self.computer());
        let Some(last) = last.filter(|_| self.can_undo()) else { return };
        self.position = self.history[last].0;
        self.history.truncate(last);
        self.help[self.position.turn].undos += 1;
        (self.held, self.hint, self.remark) = (None, None, None);
        feedback.tell(Event::Helped, feedback.texts.say(Phrase::TookBack));
    }
}
