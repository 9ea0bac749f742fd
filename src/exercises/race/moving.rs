//! Picking a piece up and playing it, and what a press has to teach.

use super::Race;
use crate::core::{Kind, Move, Piece, Refusal, Side, Square, coach, computer, is_royal_swap, movement};
use crate::exercises::{Event, Feedback};
use crate::i18n::{Texts, Words};
use crate::model::{Input, Phrase, Rival, ShortForm, Slip};

/// One press out of turn is only eagerness.
const LONELY_PRESSES: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    Refused(Refusal),
    RoyalSwap(Piece),
    Paused,
    ComputersTurn,
    ComputersPiece,
    RivalsPiece,
}

impl Remark {
    pub fn describe(self, texts: &Texts) -> Words {
        let words = &texts.race;
        match self {
            Remark::Refused(refusal) => texts.refusal(refusal),
            Remark::RoyalSwap(piece) => {
                let home = piece.homes().next().expect("every piece has a home");
                match piece.kind {
                    Kind::Queen => Words::new((words.queen_slip)(piece.side, home), ShortForm::QueenSlip),
                    _ => Words::new((words.king_slip)(home), ShortForm::KingSlip),
                }
            }
            Remark::Paused => texts.say(Phrase::Paused),
            Remark::ComputersTurn => texts.say(Phrase::WaitForComputer),
            Remark::ComputersPiece => texts.say(Phrase::ComputersPiece),
            Remark::RivalsPiece => texts.say(Phrase::NotYourPiece),
        }
    }
}

impl Race {
    pub(super) fn handle(&mut self, input: Input, feedback: &mut Feedback) {
        let held = self.held.take();
        let Some(square) = input.target(held) else { return feedback.let_go(held) };
        let is_press = input == Input::Press(square);
        match (held, self.check_grab(square)) {
            _ if self.game.turn().is_none() => {}
            _ if self.is_paused => self.refuse(Remark::Paused, square.half(), feedback),
            (_, Ok(piece)) if is_press => self.pick_up(piece, square, feedback),
            (Some(from), _) => {
                self.remark = None;
                self.play(Move { from, to: square }, feedback);
            }
            (None, Err(remark)) if is_press && remark != Remark::Refused(Refusal::NoPiece) => {
                if let Remark::Refused(Refusal::NotYourTurn(mover)) = remark {
                    let earlier = self.out_of_turn.map_or(0, |(_, presses)| presses);
                    self.out_of_turn = Some((mover.other(), earlier.saturating_add(1)));
                }
                self.refuse(remark, square.half(), feedback)
            }
            (None, _) => {
                if let Some((from, piece)) = self.bound_for(square).filter(|_| is_press) {
                    self.pick_up(piece, from, feedback);
                }
            }
        }
    }

    /// Where a task draws the homes, a child may press the house first. That picks up a piece that lives there, and for
    /// choice one that can go there at once.
    fn bound_for(&self, home: Square) -> Option<(Square, Piece)> {
        let position = self.game.position();
        let bound = Square::all().filter(|&from| self.spec.shows_ghosts && position.homes_for(from).contains(home));
        let movable = bound.filter_map(|from| Some((from, self.check_grab(from).ok()?)));
        movable.min_by_key(|&(from, _)| !position.destinations(from).contains(home))
    }

    /// The mover keeps the piece in hand.
    pub(super) fn meddle(&mut self, square: Square, feedback: &mut Feedback) {
        if let Err(remark) = self.check_grab(square) {
            self.refuse(remark, square.half(), feedback);
        }
    }

    /// The piece on `square`, if a person may pick it up now.
    pub(super) fn check_grab(&self, square: Square) -> Result<Piece, Remark> {
        let piece = self.game.position().piece_on(square).ok_or(Remark::Refused(Refusal::NoPiece))?;
        let (computer, has_rival) = (self.seating.computer, self.spec.rival.is_some());
        match self.game.check_mover(square) {
            _ if self.is_paused => Err(Remark::Paused),
            _ if computer == Some(piece.side) && has_rival => Err(Remark::RivalsPiece),
            _ if computer == Some(piece.side) => Err(Remark::ComputersPiece),
            Err(Refusal::NotYourTurn(_)) if computer.is_some() && !has_rival => Err(Remark::ComputersTurn),
            checked => checked.map(|()| piece).map_err(Remark::Refused),
        }
    }

    /// The side of a child who keeps pressing it out of turn, and so seems to have nobody to play with.
    pub fn lonely_side(&self) -> Option<Side> {
        self.out_of_turn.filter(|&(_, presses)| presses >= LONELY_PRESSES).map(|(side, _)| side)
    }

    pub(super) fn computer_to_move(&self) -> Option<Side> {
        self.seating.computer.filter(|&side| self.game.turn() == Some(side) && !self.is_paused)
    }

    pub(super) fn move_computer(&mut self, feedback: &mut Feedback) {
        let choose = |side| match self.spec.rival {
            Some(Rival::Friend(friend)) => friend.moves().get(self.game.counts()[side]).copied(),
            Some(Rival::Opponent(it)) => computer::choose(&self.game, side, (it.waste(), it.waste()), self.seed),
            None => {
                computer::choose(&self.game, side, self.terms.level.waste_plan(self.par[side], self.seed), self.seed)
            }
        };
        if let Some(played) = self.computer_to_move().and_then(choose) {
            // Its reply comes too soon for a child to have read any other remark.
            self.remark = self.remark.filter(|&(remark, _)| {
                !matches!(remark, Remark::ComputersTurn | Remark::Refused(Refusal::NotYourTurn(_)))
            });
            self.play(played, feedback);
        }
    }

    fn pick_up(&mut self, piece: Piece, square: Square, feedback: &mut Feedback) {
        (self.held, self.remark) = (Some(square), None);
        feedback.pick_up(piece, square, self.game.position().destinations(square));
    }

    fn play(&mut self, played: Move, feedback: &mut Feedback) {
        let before = self.game.position();
        let piece = match self.game.play(played).and(before.piece_on(played.from).ok_or(Refusal::NoPiece)) {
            Ok(piece) => piece,
            Err(refusal) => {
                feedback.note_slip(Slip::of_refusal(refusal));
                self.refuse(Remark::Refused(refusal), played.side(), feedback);
                let occupied = before.setup().occupied();
                self.tried =
                    before.piece_on(played.from).map(|piece| movement::cut_short(piece.kind, played, occupied));
                self.refusals += 1;
                return;
            }
        };
        (self.hint, self.out_of_turn, self.used_at_last_move) = (None, None, self.clock.used());
        self.tried = self.tried.filter(|tried| tried.side() != played.side());
        let (words, is_home) = (&feedback.texts.race, piece.is_home_on(played.to));
        let sentence = if is_home { words.moved_home } else { feedback.texts.board.moved };
        feedback.report(Event::Moved { side: piece.side, played, is_gain: is_home }, sentence(piece, played));
        if self.seating.child == Some(piece.side) {
            feedback.note_move(coach::is_wasted(before, played));
        }
        if Some(piece.side) != self.seating.computer && is_royal_swap(piece, played.to) {
            self.remark = Some((Remark::RoyalSwap(piece), piece.side));
            feedback.note_slip(Some(Slip::KingAndQueenSwapped));
            feedback.announce_and_speak(Remark::RoyalSwap(piece).describe(feedback.texts));
        }
        if self.game.is_home(piece.side) && self.game.turn().is_some() {
            feedback.announce((words.plays_on)(piece.side));
        }
    }

    fn refuse(&mut self, remark: Remark, child: Side, feedback: &mut Feedback) {
        (self.remark, self.tried) = (Some((remark, child)), None);
        feedback.tell(Event::Refused, remark.describe(feedback.texts));
    }
}
