//! One game as it is played: the piece in hand, the clock, hints, take-backs and the computer's turn.

use super::record::{self, Help, Record};
use super::{Event, Input, Plan, PlayAction, Remark, Review};
use crate::core::{
    BySide, Clock, Game, Millis, Move, Piece, Position, Refusal, Side, Solutions, Square, Unsolved, coach, computer,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Round {
    pub plan: Plan,
    pub game: Game,
    pub clock: Clock,
    pub help: BySide<Help>,
    pub paused: bool,
    pub held: Option<Square>,
    pub review: Option<Review>,
    /// It came from a link with moves, so it is somebody else's: it is not saved and earns no stars here.
    pub is_replay: bool,
    /// Decides the computer's slips.
    pub(super) seed: u32,
    /// Its end has been celebrated and reported.
    pub(super) is_reported: bool,
    hint_presses: u8,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub piece: Piece,
    pub from: Square,
    /// Given at the second press.
    pub to: Option<Square>,
    pub makes_room: bool,
}

impl Round {
    pub fn new(plan: Plan, seed: u32) -> Round {
        Round::resume(
            plan,
            Record { game: Game::new(plan.position()), help: BySide::default() },
            BySide::default(),
            seed,
        )
    }

    /// Takes up a game that was begun earlier. Its clock, if it has one, waits for the players.
    pub fn resume(plan: Plan, Record { game, help }: Record, used: BySide<Millis>, seed: u32) -> Round {
        let mut clock = Clock::new(plan.seconds, used);
        if let Some(loser) = game.out_of_time() {
            clock.exhaust(loser);
        }
        let (paused, is_reported) = (plan.seconds > 0 && game.is_in_progress(), game.outcome().is_some());
        let (held, review) = (None, None);
        Round { plan, game, clock, help, paused, held, review, is_replay: false, seed, is_reported, hint_presses: 0 }
    }

    /// Charges the time up to `now`, ends the game if a side has none left, and runs the clock for whoever is to move.
    pub fn keep_time(&mut self, now: Millis, is_watched: bool) {
        let mover = self.game.turn().filter(|_| self.has_clock_started() && is_watched && !self.paused);
        self.clock.run_for(mover, now);
        if self.game.turn().is_some_and(|side| self.clock.left(side) == Some(0)) {
            self.game.run_out_of_time();
            self.clock.run_for(None, now);
            self.held = None;
        }
    }

    /// The clock starts with the first move, and taking that move back doesn't stop it.
    pub fn has_clock_started(&self) -> bool {
        !self.game.moves().is_empty() || self.clock.used() != BySide::default()
    }

    pub fn input(&mut self, input: Input) -> Option<Event> {
        let held = self.held.take();
        let square = match input {
            Input::Press(square) | Input::Drop(square) if held != Some(square) => square,
            _ => return held.map(|_| Event::LetGo),
        };
        let is_press = input == Input::Press(square);
        self.game.turn()?;
        if self.paused {
            return Some(Event::Refused(Remark::Paused));
        }
        let event = match (held, self.check_grab(square)) {
            (_, Ok(piece)) if is_press => {
                self.held = Some(square);
                Event::PickedUp(piece, square)
            }
            (Some(from), _) => self.play(Move { from, to: square }),
            (None, Err(remark)) if is_press && remark != Remark::Refused(Refusal::NoPiece) => Event::Refused(remark),
            (None, _) => return None,
        };
        Some(event)
    }

    /// The piece on `square`, if a person may pick it up now.
    pub fn check_grab(&self, square: Square) -> Result<Piece, Remark> {
        let piece = self.game.position().piece_on(square).ok_or(Remark::Refused(Refusal::NoPiece))?;
        let computer = self.plan.computer();
        match self.game.check_mover(square) {
            _ if self.paused => Err(Remark::Paused),
            _ if computer == Some(piece.side) => Err(Remark::ComputersPiece),
            Err(Refusal::NotYourTurn(_)) if computer.is_some() => Err(Remark::ComputersTurn),
            checked => checked.map(|()| piece).map_err(Remark::Refused),
        }
    }

    fn play(&mut self, played: Move) -> Event {
        let piece = self.game.position().piece_on(played.from);
        match self.game.play(played).and(piece.ok_or(Refusal::NoPiece)) {
            Ok(piece) => {
                self.hint_presses = 0;
                Event::Moved(piece, played)
            }
            Err(refusal) => Event::Refused(Remark::Refused(refusal)),
        }
    }

    pub fn act(&mut self, action: PlayAction, known: &Solutions) -> Option<Event> {
        self.game.turn()?;
        match action {
            PlayAction::Hint => {
                let side = self.hinted_side().filter(|_| !self.paused)?;
                self.help[side].hints += usize::from(self.hint_presses == 0);
                self.hint_presses = (self.hint_presses + 1).min(2);
                Some(Event::Hinted)
            }
            PlayAction::Undo => self.undo(),
            PlayAction::Pause | PlayAction::Resume => {
                self.paused = action == PlayAction::Pause;
                self.held = None;
                Some(if self.paused { Event::Paused } else { Event::Resumed })
            }
            PlayAction::ComputerMove => {
                let played = self.computer_move(known).ok()?.filter(|_| !self.paused)?;
                Some(self.play(played))
            }
        }
    }

    /// Whether a person has moved. The computer's opening move doesn't count.
    pub fn is_touched(&self) -> bool {
        Side::BOTH.into_iter().any(|side| Some(side) != self.plan.computer() && self.game.counts()[side] > 0)
    }

    pub fn can_undo(&self) -> bool {
        let is_over_for_child = self.plan.child().is_some_and(|side| self.game.is_home(side));
        self.plan.allows_help() && !self.paused && self.game.turn().is_some() && self.is_touched() && !is_over_for_child
    }

    /// Takes back a person's last move, and the computer's moves after it.
    fn undo(&mut self) -> Option<Event> {
        if !self.can_undo() {
            return None;
        }
        let computer = self.plan.computer();
        let side = std::iter::from_fn(|| self.game.take_back()).map(Move::side).find(|&side| Some(side) != computer)?;
        self.help[side].undos += 1;
        (self.held, self.hint_presses) = (None, 0);
        Some(Event::TookBack)
    }

    /// The side that may ask for a hint now.
    pub fn hinted_side(&self) -> Option<Side> {
        self.game.turn().filter(|&side| self.plan.allows_help() && Some(side) != self.plan.computer())
    }

    /// The hint on show, once the solver has it.
    pub fn hint(&self, known: &Solutions) -> Option<Hint> {
        let side = self.hinted_side().filter(|_| self.hint_presses > 0)?;
        let position = self.game.position();
        let best = coach::best_move(position, side, known).ok()??;
        let to = (self.hint_presses > 1).then_some(best.to);
        Some(Hint {
            piece: position.piece_on(best.from)?,
            from: best.from,
            to,
            makes_room: coach::makes_room(position, best),
        })
    }

    /// `None` unless it is the computer's turn.
    pub fn computer_move(&self, known: &Solutions) -> Result<Option<Move>, Unsolved> {
        match self.plan.computer().filter(|&side| self.game.turn() == Some(side)) {
            Some(side) => computer::choose(&self.game, side, self.plan.level, self.seed, known),
            None => Ok(None),
        }
    }

    /// The position on the board, which in a review is an earlier one.
    pub fn shown_position(&self) -> Position {
        self.review.as_ref().map_or(self.game.position(), Review::position)
    }

    pub fn pars(&self, known: &Solutions) -> Result<BySide<usize>, Unsolved> {
        coach::pars(self.game.start(), known)
    }

    /// The stars of a child who played alone or against the computer and got home, once the game has ended.
    pub fn stars(&self, known: &Solutions) -> Option<u8> {
        let side = self.plan.child().filter(|&side| self.game.outcome().is_some() && self.game.is_home(side))?;
        Some(coach::stars(self.game.counts()[side], self.pars(known).ok()?[side], self.help[side].was_used()))
    }

    pub fn is_assisted(&self) -> bool {
        self.help != BySide::default()
    }

    /// The options that open this game as a replay.
    pub fn query(&self) -> String {
        let (moves, help) = (record::write_moves(self.game.moves()), record::write_help(self.help));
        let ended = self.game.outcome().map(|outcome| format!("&ended={}", outcome.reason_code()));
        format!("{}&moves={moves}&help={help}{}", self.plan.query(), ended.unwrap_or_default())
    }
}
