//! Setting pieces up one by one. A piece stays only where it belongs, so a child learns of each mistake at once.

#[cfg(test)]
mod tests;
mod view;

use crate::core::{Piece, Setup, Side, Square, Squares};
use crate::exercises::{Cue, Emblem, Event, Exercise, Feedback, Mistake, Press, Screen, Status, Tally, ViewContext};
use crate::i18n::{Texts, Words};
use crate::model::{Held, Input, Line, OfKind, Phrase, Players, Score, ShortForm, Slip, Terms, Thing};
use serde::{Deserialize, Serialize};

/// The squares are those of a real game's start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    pub wanted: Squares,
    /// Their pieces stand there from the beginning.
    pub given: Squares,
    pub aid: Aid,
    /// The side that the child sits on.
    pub seat: Side,
}

/// How much the board gives away.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aid {
    /// Each home shows its piece faintly.
    Ghosts,
    /// The squares to fill are houses.
    Houses,
    /// The frame has its letters and numbers.
    Labels,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SetUp {
    spec: Spec,
    allows_help: bool,
    /// The squares that are still to fill.
    left: Squares,
    /// It stays in hand for as long as the tray has its like.
    held: Option<Piece>,
    last: Option<Square>,
    tally: Tally,
    remark: Option<Remark>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Remark {
    EmptyHanded,
    Misplaced(Mistake),
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    left: Squares,
    tally: Tally,
}

impl Exercise for SetUp {
    type Spec = Spec;
    type Action = Action;
    type Saved = Saved;

    fn start(spec: Spec, terms: Terms, _: u32) -> SetUp {
        let allows_help = terms.allows_help();
        SetUp { spec, allows_help, left: spec.wanted, held: None, last: None, tally: Tally::default(), remark: None }
    }

    fn save(&self) -> Saved {
        Saved { left: self.left, tally: self.tally }
    }

    fn resume(spec: Spec, terms: Terms, Saved { left, tally }: Saved) -> Option<SetUp> {
        Some(SetUp { left: left & spec.wanted, tally, ..SetUp::start(spec, terms, 0) })
    }

    /// Nothing lets go of a piece: a child who presses the tray before each pawn must still have one in hand.
    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        match (input, self.held) {
            (Input::Take(Held::FromTray(piece)), _) if self.home_for(piece).is_some() => {
                (self.held, self.remark) = (Some(piece), None);
                feedback.speak(feedback.texts.say(Line::Kind(OfKind::Piece, piece.kind)));
            }
            (Input::Press(square) | Input::Drop(square), _)
                if self.left.is_empty() || self.board()[square].is_some() => {}
            (Input::Press(square) | Input::Drop(square), Some(piece)) => self.place(piece, square, feedback),
            (Input::Press(_), None) => self.refuse(Remark::EmptyHanded, feedback),
            _ => {}
        }
    }

    fn act(&mut self, Action::Hint: Action, feedback: &mut Feedback) {
        if self.allows_help && !self.left.is_empty() {
            self.tally.hint();
            self.remark = None;
            feedback.events.push(Event::Helped);
            feedback.speak(self.summary(feedback.texts));
            // A screen reader names every square, whatever the frame shows.
            if let Some((home, piece)) = self.hinted() {
                feedback.announce((feedback.texts.setup.hint)(piece, home));
            }
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn emblem(spec: Spec, _: Players) -> Emblem {
        view::emblem(spec)
    }

    fn preview(&self) -> (Setup, Vec<(Square, Thing)>) {
        (Setup::home_on(self.spec.wanted | self.spec.given), Vec::new())
    }

    fn status(&self) -> Status {
        let is_touched = self.left != self.spec.wanted || self.tally.is_touched();
        let (start, own_side) = (Setup::home_on(self.spec.given), self.spec.seat);
        Status { start, own_side, ..Status::alone(super::NAME, self.board(), self.half(), is_touched) }
    }

    fn score(&self) -> Option<Score> {
        self.left.is_empty().then(|| self.tally.score(self.spec.wanted.size()))
    }

    fn summary(&self, texts: &Texts) -> Words {
        match self.hinted() {
            Some((home, piece)) => {
                let has_labels = self.spec.aid != Aid::Nothing;
                let text =
                    if has_labels { (texts.setup.hint)(piece, home) } else { (texts.setup.unlabelled.hint)(piece) };
                Words::new(text, Line::Kind(OfKind::Put, piece.kind))
            }
            None if self.left.is_empty() => texts.say(Phrase::Passed),
            None => Words::new((texts.setup.missing)(self.left.size()), ShortForm::PiecesLeft),
        }
    }

    fn next_press(&self) -> Option<Press<Action>> {
        let (home, piece) = self.upcoming()?;
        let input = if self.held == Some(piece) { Input::Press(home) } else { Input::Take(Held::FromTray(piece)) };
        Some(Press::Board(input))
    }

    fn cue(&self) -> Option<Cue<Press<Action>>> {
        // The tray gives no answer away.
        if self.remark == Some(Remark::EmptyHanded) {
            return self.next_press().map(Cue::Now);
        }
        self.tally.cue(self.next_press().filter(|_| self.allows_help), Action::Hint)
    }
}

impl Remark {
    fn describe(self, aid: Aid, texts: &Texts) -> Words {
        match self {
            Remark::EmptyHanded => texts.say(Phrase::TakeFromTray),
            Remark::Misplaced(mistake) => mistake.explain(aid != Aid::Nothing, texts),
        }
    }
}

impl SetUp {
    fn board(&self) -> Setup {
        Setup::home_on((self.spec.given | self.spec.wanted) & !self.left)
    }

    fn half(&self) -> Option<Side> {
        (self.spec.given | self.spec.wanted).fit_whites_half().then_some(Side::White)
    }

    fn home_for(&self, piece: Piece) -> Option<Square> {
        self.left.iter().find(|&square| piece.is_home_on(square))
    }

    /// A home for the piece in hand, or else the first that is left.
    fn upcoming(&self) -> Option<(Square, Piece)> {
        let home = self.held.and_then(|piece| self.home_for(piece)).or(self.left.iter().next())?;
        Some((home, Piece::living_on(home)?))
    }

    fn hinted(&self) -> Option<(Square, Piece)> {
        self.upcoming().filter(|_| self.tally.is_hinted)
    }

    fn place(&mut self, piece: Piece, square: Square, feedback: &mut Feedback) {
        if !piece.is_home_on(square) {
            let remark = Remark::Misplaced(Mistake::new(square, piece));
            // The second half of a double tap is not a second mistake.
            if self.remark != Some(remark) {
                self.tally.err();
            }
            feedback.note_slip(Slip::of_placing(piece, square));
            return self.refuse(remark, feedback);
        }
        // Its twin's home is as good, though the step doesn't ask for it. The piece takes the one that is asked for.
        let square = if self.left.contains(square) { square } else { self.home_for(piece).unwrap_or(square) };
        (self.left, self.last, self.remark) = (self.left.without(square), Some(square), None);
        (self.held, self.tally.is_hinted) = (self.home_for(piece).and(Some(piece)), false);
        feedback.report(Event::Found, (feedback.texts.board.placed)(piece, square));
        feedback.events.push(Event::Advanced);
    }

    fn refuse(&mut self, remark: Remark, feedback: &mut Feedback) {
        self.remark = Some(remark);
        feedback.tell(Event::Refused, remark.describe(self.spec.aid, feedback.texts));
    }
}
