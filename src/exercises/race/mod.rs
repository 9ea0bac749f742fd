//! The race: each side brings its pieces home, and fewer moves wins. With one side on the board it is a puzzle.

mod clock;
mod help;
mod moving;
mod review;
mod saved;
#[cfg(test)]
mod tests;
mod variation;
mod verdict;
mod view;

pub use review::ReviewAction;

use super::{Cue, Emblem, Exercise, Feedback, Press, Scheduled, Screen, Status, ViewContext};
use crate::core::{BySide, Clock, Game, Level, Millis, Move, Outcome, Position, Side, Square, coach};
use crate::i18n::{Texts, Words};
use crate::model::{Help, Input, Line, OfSide, Players, Record, Rival, Score, Seating, Terms};
use help::Hint;
use moving::Remark;
use review::Review;

const COMPUTER_PAUSE: u32 = 500;
/// Once the child is home, there is only the result to wait for.
const HURRIED_COMPUTER_PAUSE: u32 = 220;
const SOLUTION_PAUSE: u32 = 800;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    pub position: Position,
    /// Empty homes show their pieces faintly, whatever the player's setting.
    pub shows_ghosts: bool,
    /// An arrow shows the first move.
    pub shows_way: bool,
    /// Takes the computer's place.
    pub rival: Option<Rival>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hint,
    Undo,
    Pause(bool),

    ComputerMove,
    /// With the children face to face, the one who waits has touched a piece of their own.
    Meddle(Square),
    Review(ReviewAction),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    spec: Spec,
    terms: Terms,
    seating: Seating,
    par: BySide<usize>,
    /// Decides the computer's slips.
    seed: u32,
    game: Game,
    help: BySide<Help>,
    clock: Clock,
    /// What an untimed game saves of its clock, so that waiting alone writes nothing.
    used_at_last_move: BySide<Millis>,
    /// False for a finished game from a link that doesn't say how long it took.
    knows_time: bool,
    is_paused: bool,
    held: Option<Square>,
    hint: Option<Hint>,
    /// With the side of the child that it is for.
    remark: Option<(Remark, Side)>,
    /// The move that the remark refuses, if it is about one.
    tried: Option<Move>,
    refusals: usize,
    /// The side whose pieces have been pressed out of turn since the last move, and how often.
    out_of_turn: Option<(Side, u8)>,
    review: Option<Review>,
}

impl Exercise for Race {
    type Spec = Spec;
    type Action = Action;
    type Saved = saved::Saved;

    fn start(spec: Spec, terms: Terms, seed: u32) -> Race {
        let seating = terms.seat(spec.position);
        Race {
            spec,
            terms,
            seating,
            par: coach::pars(seating.position),
            seed,
            game: Game::new(seating.position),
            help: BySide::default(),
            clock: Clock::new(terms.seconds, BySide::default()),
            used_at_last_move: BySide::default(),
            knows_time: true,
            is_paused: false,
            held: None,
            hint: None,
            remark: None,
            tried: None,
            refusals: 0,
            out_of_turn: None,
            review: None,
        }
    }

    fn variation(written: Spec, take: u32) -> Spec {
        Spec { position: variation::jumbled(written.position, take), ..written }
    }

    fn save(&self) -> saved::Saved {
        saved::Saved::of(self)
    }

    fn resume(spec: Spec, terms: Terms, saved: saved::Saved) -> Option<Race> {
        saved.open(spec, terms)
    }

    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        if self.review.is_none() {
            self.handle(input, feedback);
        }
    }

    fn act(&mut self, action: Action, feedback: &mut Feedback) {
        match action {
            Action::Hint => self.give_hint(feedback),
            Action::Undo => self.undo(feedback),
            Action::Pause(is_paused) => self.pause(is_paused, feedback),

            Action::ComputerMove => self.move_computer(feedback),
            Action::Meddle(square) => self.meddle(square, feedback),
            Action::Review(action) => {
                self.review = Review::reduce(self.review.take(), action, &self.game);
                (self.held, self.remark) = (None, None);
            }
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn emblem(spec: Spec, players: Players) -> Emblem {
        view::emblem(spec.position, players)
    }

    fn status(&self) -> Status {
        Status {
            name: "race",
            start: self.game.start().setup(),
            board: self.shown_position().setup(),
            players: self.seating.players,
            own_side: self.seating.child.unwrap_or(Side::White),
            half: self.game.start().lone_side(),
            files: 0..8,
            is_match: true,
            turn: self.game.turn(),
            moves: self.shown_counts(),
            is_touched: self.has_person_moved() || self.help != BySide::default(),
        }
    }

    fn score(&self) -> Option<Score> {
        let (outcome, moves) = (self.game.outcome()?, self.game.counts());
        let home_child = self.seating.child.filter(|&side| self.game.is_home(side));
        Some(Score {
            outcome,
            players: self.seating.players,
            child: self.seating.child,
            stars: home_child.map(|side| coach::stars(moves[side], self.par[side], self.help[side].count())),
            moves,
            par: self.par,
            is_assisted: self.help != BySide::default(),
            seconds: self.clock.seconds_played(),
            slips: Vec::new(),
            date: None,
            number: 0,
            transcript: None,
        })
    }

    fn summary(&self, texts: &Texts) -> Words {
        match self.game.outcome() {
            Some(outcome) => {
                let [headline, reason] = self.result_sentences(outcome, false, texts);
                headline.and(reason)
            }
            None => {
                let of = if self.has_person_moved() { OfSide::Turn } else { OfSide::NewGame };
                texts.say(Line::Side(of, self.game.turn().unwrap_or_default()))
            }
        }
    }

    fn next_press(&self) -> Option<Press<Action>> {
        let side = self.game.turn().filter(|&side| Some(side) != self.seating.computer)?;
        let best = self.hint.map(|hint| hint.best).or_else(|| coach::best_move(self.game.position(), side))?;
        Some(match self.held {
            _ if self.is_paused => Press::Button(Action::Pause(false)),
            _ if self.review.is_some() => Press::Button(Action::Review(ReviewAction::Close)),
            Some(held) if held == best.from => Press::Board(Input::Press(best.to)),
            _ => Press::Board(Input::Press(best.from)),
        })
    }

    fn cue(&self) -> Option<Cue<Press<Action>>> {
        if self.review.is_some() {
            return Some(Cue::IfStuck(Press::Button(Action::Review(ReviewAction::Close))));
        }

        self.hinted_side()?;
        if self.hint.is_some() {
            self.next_press().map(Cue::Now)
        } else {
            Some(Cue::IfStuck(Press::Button(Action::Hint)))
        }
    }

    fn scheduled(&self) -> Option<Scheduled<Action>> {
        let (action, pause_ms, number) = match &self.review {
            Some(review) if review.is_playing => (Action::Review(ReviewAction::Advance), SOLUTION_PAUSE, review.cursor),
            Some(_) => return None,
            None => {
                let is_hurried = self.game.is_home(self.computer_to_move()?.other());
                let pause_ms = if is_hurried { HURRIED_COMPUTER_PAUSE } else { COMPUTER_PAUSE };
                (Action::ComputerMove, pause_ms, self.game.moves().len())
            }
        };
        Some(Scheduled { action, pause_ms, number })
    }
}

impl Race {
    /// Within a game, help can be switched, and the computer can take the place of one of two children.
    pub fn adapt(&mut self, terms: Terms) -> bool {
        let mut allowed = Terms { hints: terms.hints, ..self.terms };
        if self.can_take_computer() && terms.players == Players::Computer {
            (allowed.players, allowed.side) = (terms.players, terms.side);
        }
        let can_adapt = terms != self.terms && terms == allowed;
        if can_adapt {
            (self.terms, self.seating) = (terms, terms.seat(self.spec.position));
            (self.held, self.hint, self.remark, self.out_of_turn) = Default::default();
        }
        can_adapt
    }

    pub fn record(&self) -> Record {
        Record {
            game: self.game.clone(),
            help: self.help,
            used: (self.is_timed() && self.knows_time).then(|| self.clock.used()),
        }
    }

    /// The clock, if there is one, waits for the players.
    pub fn replay(&mut self, Record { game, help, used }: Record) {
        self.clock = Clock::new(self.terms.seconds, used.unwrap_or_default());
        self.knows_time = used.is_some() || game.turn().is_some();
        if let Some(loser) = game.out_of_time() {
            self.clock.exhaust(loser);
        }
        self.is_paused = self.is_timed() && game.is_in_progress();
        (self.game, self.help) = (game, help);
    }

    pub fn open_review(&mut self) {
        self.review = Some(Review::of(&self.game, false));
    }

    /// A side that is home was brought there by a child, and the computer must not be given that win.
    pub fn can_take_computer(&self) -> bool {
        let is_anyone_home = self.game.is_home(Side::White) || self.game.is_home(Side::Black);
        self.seating.players == Players::Duel && self.game.turn().is_some() && !is_anyone_home
    }

    pub fn is_in_review(&self) -> bool {
        self.review.is_some()
    }

    /// Nothing beats a computer that wastes no move.
    fn is_perfect_draw(&self) -> bool {
        let is_perfect =
            self.seating.computer.is_some() && self.spec.rival.is_none() && self.terms.level == Level::Perfect;
        is_perfect && self.game.outcome() == Some(Outcome::Draw) && self.game.counts() == self.par
    }

    /// A friend's counts too, though it was had in another game.
    fn help_shown(&self, side: Side) -> Help {
        match self.spec.rival {
            Some(Rival::Friend(friend)) if friend.side == side => friend.help,
            _ => self.help[side],
        }
    }

    /// The computer's opening move doesn't count.
    fn has_person_moved(&self) -> bool {
        self.game.moves().iter().any(|played| Some(played.side()) != self.seating.computer)
    }

    /// Whether a person has something to celebrate.
    fn is_happy_end(&self, outcome: Outcome) -> bool {
        let is_lost = self.seating.computer.is_some_and(|computer| outcome.winner() == Some(computer));
        !is_lost && outcome != Outcome::Unsolved
    }

    /// The position on the board, which in a review is an earlier one.
    fn shown_position(&self) -> Position {
        self.review.as_ref().map_or(self.game.position(), Review::position)
    }

    /// The moves that led to that position.
    fn shown_counts(&self) -> BySide<usize> {
        self.review.as_ref().map_or(self.game.counts(), Review::counts)
    }
}
