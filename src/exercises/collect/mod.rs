//! Gathering apples with one piece, round rocks. The piece is always in hand, so each press is a move.

mod orchard;
#[cfg(test)]
mod tests;
mod variation;
mod view;

pub use orchard::Orchard;

use super::{Cue, Emblem, Event, Exercise, Feedback, Press, Screen, Status, Tally, ViewContext};
use crate::core::{BySide, Kind, Move, Piece, Setup, Side, Square, Squares, coach, movement};
use crate::i18n::{Texts, Words};
use crate::model::{Idea, Input, Line, OfKind, Phrase, Players, Record, Route, Score, ShortForm, Slip, Terms, Thing};
use serde::{Deserialize, Serialize};
use std::ops::Range;

const LEAST_FILES: u8 = 5;
const MOVES_SHOWN: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    pub kind: Kind,
    pub start: Square,
    pub apples: Squares,
    pub rocks: Squares,
    pub aid: Aid,
    /// The apples are black pawns, and the rocks white ones.
    pub is_capturing: bool,
}

/// How much the board shows of where the piece can go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// The dots, and an arrow on the first move.
    Arrow,
    Dots,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Collect {
    spec: Spec,
    allows_help: bool,
    par: usize,
    orchard: Orchard,
    /// The next square and the length of a shortest way from here, until every apple is gathered.
    way: Option<(Square, usize)>,
    moves: Vec<Move>,
    tally: Tally,
    /// Where the piece has just been sent in vain.
    refused: Option<Square>,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    moves: String,
    tally: Tally,
}

impl Spec {
    /// White's half is enough where everything lies in it.
    pub fn half(self) -> Option<Side> {
        (self.apples | self.rocks | self.start.into()).fit_whites_half().then_some(Side::White)
    }

    pub fn orchard(self) -> Orchard {
        let hidden = self.half().map_or(Squares::NONE, |side| Squares::half(side.other()));
        Orchard { kind: self.kind, at: self.start, apples: self.apples, walls: self.rocks | hidden }
    }

    /// With the piece on `at`.
    fn setup(self, at: Square, apples: Squares) -> Setup {
        let mut setup = Setup::lone(self.piece(), at);
        for (side, pawns) in
            [(Side::Black, apples), (Side::White, self.rocks)].into_iter().filter(|_| self.is_capturing)
        {
            pawns.iter().for_each(|square| setup[square] = Some(Piece { side, kind: Kind::Pawn }));
        }
        setup
    }

    fn piece(self) -> Piece {
        Piece { side: Side::White, kind: self.kind }
    }
}

impl Exercise for Collect {
    type Spec = Spec;
    type Action = Action;
    type Saved = Saved;

    fn start(spec: Spec, terms: Terms, _: u32) -> Collect {
        let (orchard, (moves, tally, refused)) = (spec.orchard(), Default::default());
        let way = orchard.shortest_way();
        let par = way.map_or(0, |(_, length)| length);
        Collect { spec, allows_help: terms.allows_help(), par, orchard, way, moves, tally, refused }
    }

    fn variation(written: Spec, take: u32) -> Spec {
        variation::turned(written, take)
    }

    fn save(&self) -> Saved {
        Saved { moves: Record::write_moves(&self.moves), tally: self.tally }
    }

    fn resume(spec: Spec, terms: Terms, Saved { moves, tally }: Saved) -> Option<Collect> {
        let (start, moves) = (Collect::start(spec, terms, 0), Record::read_moves(&moves).ok()?);
        let play =
            |orchard: Orchard, played: &Move| orchard.reach().contains(played.to).then(|| orchard.after(played.to));
        let orchard = moves.iter().try_fold(start.orchard, play)?;
        Some(Collect { orchard, way: orchard.shortest_way(), moves, tally, ..start })
    }

    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        let to = match input {
            Input::Press(to) | Input::Drop(to) => to,
            // The piece is always in hand, so this is what a tap on it sends.
            Input::LetGo => self.orchard.at,
            Input::Take(_) | Input::PutAway => return,
        };
        if self.way.is_none() {
            return;
        }
        self.refused = None;
        if to == self.orchard.at {
            feedback.speak(feedback.texts.say(Line::Kind(OfKind::Piece, self.spec.kind)));
            feedback.announce(self.summary(feedback.texts));
        } else if self.orchard.reach().contains(to) {
            self.go(to, feedback);
        } else {
            self.refused = Some(to);
            self.tally.err();
            feedback.note_slip(Slip::of_move(self.spec.kind).filter(|_| !self.is_in_line(to)));
            feedback.tell(Event::Refused, self.refusal(to, feedback.texts));
        }
    }

    fn act(&mut self, Action::Hint: Action, feedback: &mut Feedback) {
        if self.allows_help && self.way.is_some() {
            self.tally.hint();
            self.refused = None;
            feedback.tell(Event::Helped, self.hint(feedback.texts).unwrap_or_default());
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn emblem(spec: Spec, _: Players) -> Emblem {
        view::emblem(spec)
    }

    fn preview(&self) -> (Setup, Vec<(Square, Thing)>) {
        let on = |squares: Squares, thing| squares.iter().map(move |square| (square, thing));
        let things = on(self.spec.apples, Thing::Apple).chain(on(self.spec.rocks, Thing::Rock));
        (self.status().board, things.filter(|_| !self.spec.is_capturing).collect())
    }

    fn status(&self) -> Status {
        let (board, is_touched) =
            (self.spec.setup(self.orchard.at, self.orchard.apples), !self.moves.is_empty() || self.tally.hints > 0);
        Status {
            start: self.spec.setup(self.spec.start, self.spec.apples),
            files: self.files(),
            turn: self.way.and(Some(Side::White)),
            moves: BySide { white: self.moves.len(), black: 0 },
            ..Status::alone("collect", board, self.spec.half(), is_touched)
        }
    }

    /// As in a race, a refused move costs nothing.
    fn score(&self) -> Option<Score> {
        let (moves, hints) = (self.moves.len(), self.tally.hints.into());
        self.orchard.apples.is_empty().then(|| Score {
            moves: BySide { white: moves, black: 0 },
            par: BySide { white: self.par, black: 0 },
            ..Score::solved(coach::stars(moves, self.par, hints), hints > 0)
        })
    }

    fn summary(&self, texts: &Texts) -> Words {
        let Orchard { at, apples, .. } = self.orchard;
        match self.way {
            Some(_) if self.spec.is_capturing => Words::new(
                (texts.captures.scene)(self.spec.piece(), at, &String::from(apples)),
                Line::Idea(Idea::CaptureAll),
            ),
            None if self.spec.is_capturing => texts.say(Phrase::AllCaptured),
            Some(_) => Words::new(
                (texts.collect.scene)(self.spec.piece(), at, &String::from(apples)),
                Line::Idea(Idea::GatherAll),
            ),
            None => Words::new((texts.collect.done)(self.moves.len()), ShortForm::Gathered),
        }
    }

    fn sight(&self, texts: &Texts) -> Option<String> {
        self.way.map(|_| self.summary(texts).text)
    }

    fn next_press(&self) -> Option<Press<Action>> {
        self.way.map(|(to, _)| Press::Board(Input::Press(to)))
    }

    fn cue(&self) -> Option<Cue<Press<Action>>> {
        self.tally.cue(self.next_press().filter(|_| self.allows_help), Action::Hint)
    }

    /// The piece shows a few of its moves, and never the one that it should make.
    fn nudge(&self) -> Vec<Route> {
        let (at, best) = (self.orchard.at, self.next_move().map(|best| best.to));
        let is_idle =
            |&to: &Square| Some(to) != best && !self.orchard.apples.contains(to) && self.files().contains(&to.file());
        let ends: Vec<Square> = self.orchard.reach().iter().filter(is_idle).collect();
        let route = |&to: &Square| Route { piece: self.spec.piece(), squares: vec![at, to] };
        ends.iter().step_by(ends.len().div_ceil(MOVES_SHOWN).max(1)).map(route).collect()
    }
}

impl Collect {
    /// Those of all that lies on a half board, of the piece and of its next move, and five at least.
    fn files(&self) -> Range<u8> {
        let Spec { start, apples, rocks, .. } = self.spec;
        let visited: Squares = self.moves.iter().map(|played| played.to).chain(self.way.map(|(to, _)| to)).collect();
        let files = || (apples | rocks | visited | start.into()).iter().map(Square::file);
        let (first, last) = (files().min().unwrap_or(0), files().max().unwrap_or(7));
        let count = if self.spec.half().is_some() { (last + 1 - first).max(LEAST_FILES) } else { 8 };
        let first = ((first + last + 1).saturating_sub(count) / 2).min(8 - count);
        first..first + count
    }

    fn go(&mut self, to: Square, feedback: &mut Feedback) {
        let (played, is_apple) = (Move { from: self.orchard.at, to }, self.orchard.apples.contains(to));
        let left = |way: Option<(Square, usize)>| way.map_or(0, |(_, length)| length);
        let before = left(self.way);
        self.moves.push(played);
        self.orchard = self.orchard.after(to);
        (self.way, self.tally.is_hinted) = (self.orchard.shortest_way(), false);
        feedback.announce((feedback.texts.board.moved)(self.spec.piece(), played));
        match is_apple {
            true if self.spec.is_capturing => feedback.report(Event::Found, feedback.texts.captures.captured),
            true => feedback.report(Event::Found, feedback.texts.collect.gathered),
            false => feedback.events.push(Event::Placed),
        }
        feedback.note_move(left(self.way) >= before);
    }

    /// Whether the piece could go there if nothing stood in its way.
    fn is_in_line(&self, to: Square) -> bool {
        movement::free_reach(self.spec.kind, self.orchard.at).contains(to)
    }

    fn refusal(&self, to: Square, texts: &Texts) -> Words {
        match to {
            _ if self.spec.rocks.contains(to) && self.spec.is_capturing => texts.say(Phrase::OwnPiece),
            _ if self.spec.rocks.contains(to) => texts.say(Phrase::OnRock),
            _ if self.is_in_line(to) => texts.say(Phrase::InTheWay),
            _ => texts.say(Line::Kind(OfKind::HowItMoves, self.spec.kind)),
        }
    }

    fn next_move(&self) -> Option<Move> {
        self.way.map(|(to, _)| Move { from: self.orchard.at, to })
    }

    fn hint(&self, texts: &Texts) -> Option<Words> {
        let best = self.next_move().filter(|_| self.tally.is_hinted)?;
        Some(Words::new(
            (texts.help.hint_square)(self.spec.piece(), best),
            Line::Kind(OfKind::MoveThere, self.spec.kind),
        ))
    }
}
