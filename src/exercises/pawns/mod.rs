//! The pawn game: for two children, against the computer, or as a puzzle in which Black stands still.

mod moving;
mod rules;
mod saved;
#[cfg(test)]
mod tests;
mod view;

pub use rules::rules;

use super::{Cue, Emblem, Exercise, Feedback, OwnTask, Press, Scheduled, Screen, Status, ViewContext};
use crate::core::pawns::{self, Ending, MOST_PAWNS, PawnPosition};
use crate::core::{BySide, Level, Move, Outcome, Side, Square, coach};
use crate::i18n::{Texts, Words};
use crate::model::{Help, Input, Line, OfSide, Phrase, Players, Score, Section, Terms};
use moving::Remark;

/// The name of its own task.
pub const PAWN_GAME: &str = "pawns";
const COMPUTER_PAUSE: u32 = 600;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spec {
    /// The players choose how many pawns there are. With a side, a child has that one against the computer.
    Game(Option<Side>),
    /// The child has White.
    Given(PawnPosition, Opponent),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opponent {
    Child,
    Computer(Level),
    /// The other side's pawns stand still, and only the far rank ends the game.
    Nobody,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hint,
    Undo,
    ComputerMove,
    /// Begins a game with so many pawns each, unless one is under way.
    SetUp(usize, Opponent),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pawns {
    spec: Spec,
    terms: Terms,
    /// Decides between the computer's equal moves.
    seed: u32,
    opponent: Opponent,
    start: PawnPosition,
    /// Each move, with the position before it.
    history: Vec<(PawnPosition, Move)>,
    position: PawnPosition,
    help: BySide<Help>,
    held: Option<Square>,
    hint: Option<Move>,
    remark: Option<Remark>,
    refusals: usize,
}

impl Exercise for Pawns {
    type Spec = Spec;
    type Action = Action;
    type Saved = saved::Saved;

    const OWN_TASK: Option<OwnTask> = Some(OwnTask {
        name: PAWN_GAME,
        spec: |side| super::Spec::Pawns(Spec::Game(side)),
        label: |texts| texts.pawns.title,
        picture: view::tile,
        class: "tile",
        is_match: true,
    });

    fn start(spec: Spec, terms: Terms, seed: u32) -> Pawns {
        let (start, opponent) = match spec {
            Spec::Given(position, opponent) => (position, opponent),
            Spec::Game(None) if terms.players == Players::Duel => (PawnPosition::start(MOST_PAWNS), Opponent::Child),
            Spec::Game(_) => (PawnPosition::start(MOST_PAWNS), Opponent::Computer(terms.level)),
        };

        Pawns {
            spec,
            terms,
            seed,
            opponent,
            start,
            history: Vec::new(),
            position: start,
            help: BySide::default(),
            held: None,
            hint: None,
            remark: None,
            refusals: 0,
        }
    }

    fn afresh(&self, seed: u32) -> Option<Pawns> {
        Some(Pawns::start(self.spec, self.terms, seed).set_up(self.count(), self.opponent))
    }

    /// Every other take is turned over from left to right.
    fn variation(written: Spec, take: u32) -> Spec {
        match written {
            Spec::Given(position, opponent) if take % 2 == 1 => {
                Spec::Given(PawnPosition::of(&position.setup().across()), opponent)
            }
            _ => written,
        }
    }

    fn save(&self) -> saved::Saved {
        saved::Saved::of(self)
    }

    fn resume(spec: Spec, terms: Terms, saved: saved::Saved) -> Option<Pawns> {
        saved.open(spec, terms)
    }

    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        self.handle(input, feedback);
    }

    fn act(&mut self, action: Action, feedback: &mut Feedback) {
        match action {
            Action::Hint => self.give_hint(feedback),
            Action::Undo => self.undo(feedback),
            Action::ComputerMove => self.move_computer(feedback),
            Action::SetUp(count, opponent) if self.can_set_up() => {
                *self = Pawns::start(self.spec, self.terms, self.seed.wrapping_add(1)).set_up(count, opponent);
                feedback.announce(self.summary(feedback.texts));
            }
            Action::SetUp(..) => {}
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn emblem(spec: Spec, _: Players) -> Emblem {
        view::emblem(spec)
    }

    fn status(&self) -> Status {
        Status {
            start: self.start.setup(),
            players: self.players(),
            own_side: self.child().unwrap_or_default(),
            is_match: self.opponent != Opponent::Nobody,
            turn: self.turn(),
            moves: self.counts(),
            ..Status::alone(PAWN_GAME, self.position.setup(), None, self.is_touched())
        }
    }

    /// A win with no help earns three stars, and a game that is played to any other end earns one.
    fn score(&self) -> Option<Score> {
        let (outcome, moves, child) = (self.outcome()?, self.counts(), self.child());
        let stars = |side: Side| match outcome {
            Outcome::Solved => coach::stars(moves[side], self.par(), self.help[side].count()),
            _ if outcome.winner() == Some(side) => coach::stars(moves[side], moves[side], self.help[side].count()),
            _ => 1,
        };
        let (par, is_assisted) = (BySide { white: self.par(), black: 0 }, self.help != BySide::default());
        let players = self.players();
        Some(Score { outcome, players, child, stars: child.map(stars), moves, par, ..Score::solved(0, is_assisted) })
    }

    fn summary(&self, texts: &Texts) -> Words {
        match self.verdict(texts) {
            Some([headline, reason]) => headline.and(reason),
            None if self.history.is_empty() => texts.say(Phrase::PawnsBegin),
            None if self.computer() == Some(self.position.turn) => texts.say(Phrase::ComputersTurn),
            None if self.child().is_some() => texts.say(Phrase::YourTurn),
            None => texts.say(Line::Side(OfSide::Turn, self.position.turn)),
        }
    }

    fn sight(&self, texts: &Texts) -> Option<String> {
        let sides = [Side::White, Side::Black].into_iter().filter(|&side| !self.position.pawns[side].is_empty());
        let list = |side| format!("{}: {}.", texts.chess.sides[side], String::from(self.position.pawns[side]));
        Some(sides.map(list).collect::<Vec<_>>().join(" "))
    }

    fn rules(&self, texts: &Texts) -> Option<Vec<Section>> {
        Some(rules(texts))
    }

    fn next_press(&self) -> Option<Press<Action>> {
        self.person_to_move()?;
        Some(match self.hint.or_else(|| self.best_move()) {
            Some(best) => Press::Board(Input::Press(if self.held == Some(best.from) { best.to } else { best.from })),
            None => Press::Button(Action::Undo),
        })
    }

    fn cue(&self) -> Option<Cue<Press<Action>>> {
        self.person_to_move().filter(|_| self.terms.allows_help())?;
        if self.hint.is_some() || self.is_at_dead_end() {
            self.next_press().map(Cue::Now)
        } else {
            Some(Cue::IfStuck(Press::Button(Action::Hint)))
        }
    }

    fn scheduled(&self) -> Option<Scheduled<Action>> {
        let due = Scheduled { action: Action::ComputerMove, pause_ms: COMPUTER_PAUSE, number: self.history.len() };
        self.turn().filter(|&side| Some(side) == self.computer()).and(Some(due))
    }
}

impl Pawns {
    /// For one that has just been started. A given position stays as it is.
    fn set_up(self, count: usize, opponent: Opponent) -> Pawns {
        let start = PawnPosition::start(count.clamp(1, MOST_PAWNS));
        if let Spec::Game(_) = self.spec { Pawns { opponent, start, position: start, ..self } } else { self }
    }

    fn can_set_up(&self) -> bool {
        matches!(self.spec, Spec::Game(_)) && (self.turn().is_none() || !self.has_person_moved())
    }

    fn count(&self) -> usize {
        self.start.pawns.white.size()
    }

    fn players(&self) -> Players {
        match self.opponent {
            Opponent::Child => Players::Duel,
            Opponent::Computer(_) => Players::Computer,
            Opponent::Nobody => Players::Solo,
        }
    }

    /// The side of the one child who plays.
    fn child(&self) -> Option<Side> {
        let side = if let Spec::Game(side) = self.spec { side.unwrap_or(self.terms.side) } else { Side::White };
        (self.opponent != Opponent::Child).then_some(side)
    }

    fn computer(&self) -> Option<Side> {
        self.child().filter(|_| self.opponent != Opponent::Nobody).map(Side::other)
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.opponent {
            Opponent::Nobody => self.position.has_queen().then_some(Outcome::Solved),
            _ => self.position.outcome(),
        }
    }

    /// Who won, and why.
    fn verdict(&self, texts: &Texts) -> Option<[Words; 2]> {
        let headline = match self.outcome()? {
            Outcome::Won(side) => texts.winner(side, self.computer()),
            Outcome::Draw => texts.say(Phrase::Draw),
            _ => texts.say(Phrase::Solved),
        };
        let reason = match self.position.ending()? {
            Ending::Promoted => Phrase::Promoted,
            Ending::AllTaken => Phrase::AllTaken,
            Ending::NoMove => Phrase::NoMove,
        };
        Some([headline, texts.say(reason)])
    }

    fn turn(&self) -> Option<Side> {
        self.outcome().is_none().then_some(self.position.turn)
    }

    fn person_to_move(&self) -> Option<Side> {
        self.turn().filter(|&side| Some(side) != self.computer())
    }

    fn counts(&self) -> BySide<usize> {
        BySide::from_fn(|side| self.history.iter().filter(|(before, _)| before.turn == side).count())
    }

    fn has_person_moved(&self) -> bool {
        self.history.iter().any(|(before, _)| Some(before.turn) != self.computer())
    }

    fn is_touched(&self) -> bool {
        self.has_person_moved() || self.help != BySide::default()
    }

    /// 0 in a game against somebody.
    fn par(&self) -> usize {
        if self.opponent == Opponent::Nobody { pawns::lone_way(self.start).map_or(0, |(_, length)| length) } else { 0 }
    }

    fn best_move(&self) -> Option<Move> {
        match self.opponent {
            Opponent::Nobody => pawns::lone_way(self.position).map(|(first, _)| first),
            _ => pawns::best_move(self.position),
        }
    }

    /// A pawn never goes back, so a puzzle can be spoilt.
    fn is_at_dead_end(&self) -> bool {
        self.opponent == Opponent::Nobody && self.turn().is_some() && self.best_move().is_none()
    }
}
