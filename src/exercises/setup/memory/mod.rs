//! Setting the pieces up from a tray, with nothing to copy, and then checking them: the memory test.

#[cfg(test)]
mod tests;
mod view;

use crate::core::{Kind, Piece, Setup, Side, Square};
use crate::exercises::{
    self, Event, Exercise, Feedback, Mistake, OwnTask, Placing, Press, Screen, Status, Tally, ViewContext,
};
use crate::i18n::{Texts, Words};
use crate::model::{Held, Input, Line, OfKind, OfSide, Phrase, Score, ShortForm, Slip, Terms, Thing};
use serde::{Deserialize, Serialize};

use strum::IntoEnumIterator;

/// The name of its own task.
pub const MEMORY_TEST: &str = "memory";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    /// The one side to set up, or `None` for both.
    pub only: Option<Side>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Check,
    Hint,
    /// Sets up one side only, or both again. The other side's pieces wait where they are.
    Narrow(Option<Side>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Memory {
    spec: Spec,
    /// The one side that the child has chosen, or `None` for both.
    only: Option<Side>,
    board: Placing,
    /// The pieces already placed for a side that is not being set up now.
    hidden: Setup,
    /// The setup at the last check. Its marks stay while the child mends it.
    checked: Option<Setup>,
    failed_checks: u8,
    allows_help: bool,
    /// Of the hints alone.
    tally: Tally,
    /// The last press was on an empty square, with nothing in hand.
    is_empty_handed: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    only: Option<Side>,
    board: Setup,
    hidden: Setup,
    checked: Option<Setup>,
    failed_checks: u8,
    #[serde(default)]
    tally: Tally,
}

impl Exercise for Memory {
    type Spec = Spec;
    type Action = Action;
    type Saved = Saved;

    const OWN_TASK: Option<OwnTask> = Some(OwnTask {
        name: MEMORY_TEST,
        spec: |only| exercises::Spec::Memory(Spec { only }),
        label: |texts| texts.course.memory,
        picture: view::tile,
        class: "tile rose",
        is_match: false,
    });

    fn start(spec: Spec, terms: Terms, _: u32) -> Memory {
        Memory {
            spec,
            only: spec.only,
            board: Placing::new(Setup::EMPTY),
            hidden: Setup::EMPTY,
            checked: None,
            failed_checks: 0,
            allows_help: terms.allows_help(),
            tally: Tally::default(),
            is_empty_handed: false,
        }
    }

    fn save(&self) -> Saved {
        let &Memory { only, board, hidden, checked, failed_checks, tally, .. } = self;
        Saved { only, board: board.setup, hidden, checked, failed_checks, tally }
    }

    fn resume(spec: Spec, terms: Terms, saved: Saved) -> Option<Memory> {
        let Saved { only, board, hidden, checked, failed_checks, tally } = saved;
        let board = Placing::new(board);
        Some(Memory { only, board, hidden, checked, failed_checks, tally, ..Memory::start(spec, terms, 0) })
    }

    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        let is_on_nothing = matches!(input, Input::Press(square) if self.board.setup[square].is_none());
        self.is_empty_handed = is_on_nothing && self.board.held.is_none() && self.score().is_none();
        if self.is_empty_handed {
            feedback.tell(Event::Refused, feedback.texts.say(Phrase::TakeFromTray));
        } else if self.score().is_none() {
            let lacking = self.lacking();
            self.board.input(input, feedback);
            self.tally.is_hinted &= self.lacking() == lacking;
            if let Some(mistake) = self.mistake_in_hand() {
                feedback.announce_and_speak(mistake.explain(true, feedback.texts));
            }
        }
    }

    fn act(&mut self, action: Action, feedback: &mut Feedback) {
        self.is_empty_handed = false;
        match action {
            Action::Check => self.check(feedback),
            Action::Hint => self.give_hint(feedback),
            Action::Narrow(only) if only != self.only => self.narrow(only, feedback),
            Action::Narrow(_) => {}
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn preview(&self) -> (Setup, Vec<(Square, Thing)>) {
        (Setup::home(), Vec::new())
    }

    fn status(&self) -> Status {
        let has_placed = self.board.setup != Setup::EMPTY || self.hidden != Setup::EMPTY;
        let is_touched = has_placed || self.failed_checks > 0 || self.tally.is_touched();
        let own_side = self.only.unwrap_or(Side::White);
        Status { own_side, ..Status::alone(super::NAME, self.board.setup, self.half(), is_touched) }
    }

    /// Three stars for a setup that was right the first time, once a check has found it whole and right. Less
    /// than the task asks for earns two at most.
    fn score(&self) -> Option<Score> {
        let is_passed = self.is_just_checked() && self.missing() == 0 && self.mistakes().is_empty();
        let most = (3 - self.failed_checks.min(2)).min(if self.is_partial() { 2 } else { 3 });
        let score = is_passed.then(|| self.tally.score(self.board.setup.pieces().count()))?;
        Some(Score { stars: score.stars.min(Some(most)), ..score })
    }

    fn summary(&self, texts: &Texts) -> Words {
        let words = &texts.setup;
        if self.score().is_some() {
            texts.say(self.only.map_or(Phrase::Passed.into(), |side| Line::Side(OfSide::SidePassed, side)))
        } else if let Some((home, piece)) = self.hinted() {
            Words::new((words.hint)(piece, home), Line::Kind(OfKind::Put, piece.kind))
        } else if let Some(mistake) = self.mistake_in_hand() {
            mistake.describe(texts)
        } else if let Some(first) = self.mistakes().first() {
            texts.say(Phrase::Mend).and(first.explain(true, texts))
        } else if self.is_just_checked() {
            Words::new((words.missing)(self.missing()), ShortForm::PiecesLeft)
        } else {
            texts.say(Phrase::SetUp)
        }
    }

    /// Fills the homes in order, with a misplaced piece where there is one and otherwise from the tray.
    fn next_press(&self) -> Option<Press<Action>> {
        let setup = self.board.setup;
        let Some((home, piece)) = self.lacking() else {
            return self.score().is_none().then_some(Press::Button(Action::Check));
        };
        let stray = setup.pieces().find(|&(square, other)| other == piece && !piece.is_home_on(square));
        let wanted = stray.map_or(Held::FromTray(piece), |(square, _)| Held::FromBoard(square));
        Some(Press::Board(match (self.board.held, wanted) {
            (Some(held), _) if held == wanted => Input::Press(home),
            (Some(_), _) => Input::LetGo,
            (None, Held::FromBoard(square)) => Input::Press(square),
            (None, _) => Input::Take(wanted),
        }))
    }
}

impl Memory {
    fn sets_up(&self, side: Side) -> bool {
        self.only != Some(side.other())
    }

    /// The first home that lacks its piece.
    fn lacking(&self) -> Option<(Square, Piece)> {
        Setup::home().pieces().find(|&(home, piece)| self.sets_up(piece.side) && self.board.setup[home] != Some(piece))
    }

    fn hinted(&self) -> Option<(Square, Piece)> {
        self.lacking().filter(|_| self.tally.is_hinted)
    }

    fn give_hint(&mut self, feedback: &mut Feedback) {
        if self.allows_help && self.lacking().is_some() {
            self.tally.hint();
            feedback.tell(Event::Helped, self.summary(feedback.texts));
        }
    }

    /// A piece that was put on the other half, while both sides were being set up, keeps the whole board in view.
    fn half(&self) -> Option<Side> {
        self.only.filter(|&side| self.board.setup.pieces().all(|(square, _)| square.half() == side))
    }

    fn is_partial(&self) -> bool {
        self.only.is_some() && self.only != self.spec.only
    }

    fn narrow(&mut self, only: Option<Side>, feedback: &mut Feedback) {
        let (earlier, mut shown, mut hidden) = ([self.hidden, self.board.setup], Setup::EMPTY, Setup::EMPTY);
        (self.only, self.tally.is_hinted) = (only, false);
        for (square, piece) in earlier.iter().flat_map(Setup::pieces) {
            let setup = if self.sets_up(piece.side) { &mut shown } else { &mut hidden };
            setup[square] = Some(piece);
        }
        (self.board, self.hidden, self.checked) = (Placing::new(shown), hidden, None);
        feedback.announce(self.summary(feedback.texts));
    }

    fn check(&mut self, feedback: &mut Feedback) {
        let is_new = !self.is_just_checked();
        (self.checked, self.board.held, self.tally.is_hinted) = (Some(self.board.setup), None, false);
        let mistakes = self.mistakes();
        self.failed_checks = self.failed_checks.saturating_add((is_new && !mistakes.is_empty()).into());
        for mistake in mistakes {
            feedback.announce(mistake.describe(feedback.texts));
            feedback.note_slip(Slip::of_placing(mistake.piece, mistake.square));
        }
        if self.score().is_none() {
            feedback.tell(Event::Refused, self.summary(feedback.texts));
        }
    }

    /// How many pieces are still in the tray.
    fn missing(&self) -> usize {
        let of_side = |side| Kind::OF_BACK_RANK.map(|kind| self.board.setup.left_over(Piece { side, kind }));
        Side::iter().filter(|&side| self.sets_up(side)).flat_map(of_side).sum()
    }

    /// Whether nothing has moved since the last check.
    fn is_just_checked(&self) -> bool {
        self.checked == Some(self.board.setup)
    }

    /// A phone has no room for every reason, so the guide gives that of the piece that the child picks up.
    fn mistake_in_hand(&self) -> Option<Mistake> {
        self.mistakes().into_iter().find(|mistake| self.board.held == Some(Held::FromBoard(mistake.square)))
    }

    /// The mistakes that the last check found and that still stand.
    fn mistakes(&self) -> Vec<Mistake> {
        let mut found = self.checked.as_ref().map(Mistake::all_in).unwrap_or_default();
        found.retain(|mistake| self.board.setup[mistake.square] == Some(mistake.piece));
        found
    }
}
