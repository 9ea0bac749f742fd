//! A few questions, one after another. To **spot** is to answer on the board, and to **pick** is to choose a picture.

mod capture;
mod pick;
mod question;
mod spot;
#[cfg(test)]
mod tests;
mod view;

pub use capture::{Capture, Wanted};
pub use pick::{Dress, Pick};
pub use question::{Answer, Question};
pub use spot::Spot;

use super::{Cue, Emblem, Event, Exercise, Feedback, Press, Scheduled, Screen, Status, Tally, ViewContext};
use crate::components::Marks;
use crate::core::{Setup, Side};
use crate::i18n::{Texts, Words};
use crate::model::{Input, Phrase, Players, Score, ShortForm, Terms, Thing};
use question::{Asks, Scene};
use serde::{Deserialize, Serialize};

/// Long enough to see that an answer was right.
const PAUSE_MS: u32 = 1100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Choose(Answer),
    Hint,
    /// To the next question, once this one is solved.
    GoOn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Quiz {
    /// There is at least one.
    questions: Vec<Question>,
    allows_help: bool,
    /// Shuffles the pictures.
    seed: u32,
    /// Counts from 0.
    round: usize,
    found: Vec<Answer>,
    wrong: Option<Answer>,
    tally: Tally,
}

#[derive(Serialize, Deserialize)]
pub struct Saved {
    seed: u32,
    round: usize,
    /// The place of each among the round's right answers.
    found: Vec<usize>,
    tally: Tally,
}

impl Exercise for Quiz {
    type Spec = Vec<Question>;
    type Action = Action;
    type Saved = Saved;

    fn start(questions: Vec<Question>, terms: Terms, seed: u32) -> Quiz {
        let allows_help = terms.allows_help();
        Quiz { questions, allows_help, seed, round: 0, found: Vec::new(), wrong: None, tally: Tally::default() }
    }

    fn variation(mut questions: Vec<Question>, take: u32) -> Vec<Question> {
        let count = questions.len();
        questions.rotate_left(take as usize % count);
        questions.into_iter().map(|it| if take % 2 == 1 { it.mirrored() } else { it }).collect()
    }

    fn save(&self) -> Saved {
        let right = self.question().right_answers();
        let found = self.found.iter().filter_map(|answer| right.iter().position(|other| other == answer)).collect();
        Saved { seed: self.seed, round: self.round, found, tally: self.tally }
    }

    fn resume(questions: Vec<Question>, terms: Terms, Saved { seed, round, found, tally }: Saved) -> Option<Quiz> {
        let question = questions.get(round).map(Question::asks).filter(|question| found.len() <= question.needed())?;
        let found =
            found.into_iter().map(|place| question.right_answers().get(place).copied()).collect::<Option<_>>()?;
        Some(Quiz { round, found, tally, ..Quiz::start(questions, terms, seed) })
    }

    fn input(&mut self, input: Input, feedback: &mut Feedback) {
        if let Input::Press(square) | Input::Drop(square) = input {
            self.answer(Answer::Square(square), feedback);
        }
    }

    fn act(&mut self, action: Action, feedback: &mut Feedback) {
        match action {
            Action::Choose(answer) => self.answer(answer, feedback),
            Action::Hint if self.allows_help && !self.is_solved() => {
                self.tally.hint();
                self.wrong = None;
                feedback.tell(Event::Helped, self.summary(feedback.texts));
            }
            Action::GoOn if self.scheduled().is_some() => {
                (self.round, self.found) = (self.round + 1, Vec::new());
                feedback.announce_and_speak(self.summary(feedback.texts));
                if let Some(sight) = self.sight(feedback.texts) {
                    feedback.announce(sight);
                }
                feedback.events.push(Event::Advanced);
            }
            Action::Hint | Action::GoOn => {}
        }
    }

    fn view(&self, context: &ViewContext<Action>) -> Screen {
        view::screen(self, context)
    }

    fn emblem(questions: Vec<Question>, _: Players) -> Emblem {
        view::emblem(questions[0])
    }

    fn status(&self) -> Status {
        let (mut board, Scene { pieces, marks }) = (Setup::EMPTY, self.scene());
        pieces.into_iter().for_each(|standing| board[standing.square] = Some(standing.piece));
        let is_touched = self.round > 0 || !self.found.is_empty() || self.tally.is_touched();
        Status::alone(self.questions[self.round].kind(), board, marks.half, is_touched)
    }

    fn score(&self) -> Option<Score> {
        let answers = || self.questions.iter().map(|question| question.asks().needed()).sum();
        (self.solved() == self.questions.len()).then(|| self.tally.score(answers()))
    }

    fn summary(&self, texts: &Texts) -> Words {
        match self.hinted() {
            _ if self.score().is_some() && self.tally.mistakes == 0 => texts.say(Phrase::NoMistake),
            _ if self.score().is_some() => texts.say(Phrase::AllFound),
            _ if self.is_solved() => texts.say(Phrase::Right),
            Some(answer) => Words::new((texts.quiz.hint)(&answer.label(texts)), ShortForm::ChooseThis),
            None => self.question().sentence(texts),
        }
    }

    /// The marked squares, which a screen reader's user would otherwise have to search for.
    fn sight(&self, texts: &Texts) -> Option<String> {
        let (Marks { things, targets, .. }, words) = (self.scene().marks, &texts.board);
        let lying = |wanted| things.iter().filter(|&&(_, thing)| thing == wanted).map(|&(square, _)| square).collect();
        let named = |thing| ((words.thing)(thing), lying(thing));
        let lists = [named(Thing::Riddle), named(Thing::Apple), (texts.quiz.dots, targets)];
        let said = lists.into_iter().filter(|(_, squares)| !squares.is_empty());
        let said: Vec<String> = said.map(|(name, squares)| format!("{name}: {}.", String::from(squares))).collect();
        (!said.is_empty()).then(|| said.join(" "))
    }

    fn next_press(&self) -> Option<Press<Action>> {
        self.upcoming().map(|answer| match answer {
            Answer::Square(square) => Press::Board(Input::Press(square)),
            chosen => Press::Button(Action::Choose(chosen)),
        })
    }

    fn cue(&self) -> Option<Cue<Press<Action>>> {
        self.tally.cue(self.next_press().filter(|_| self.allows_help), Action::Hint)
    }

    fn scheduled(&self) -> Option<Scheduled<Action>> {
        let action = Action::GoOn;
        (self.is_solved() && self.score().is_none()).then_some(Scheduled {
            action,
            pause_ms: PAUSE_MS,
            number: self.round,
        })
    }
}

impl Quiz {
    fn question(&self) -> &dyn Asks {
        self.questions[self.round].asks()
    }

    fn is_solved(&self) -> bool {
        self.found.len() == self.question().needed()
    }

    /// How many of the questions are.
    fn solved(&self) -> usize {
        self.round + usize::from(self.is_solved())
    }

    /// The board keeps its size from one question to the next.
    fn half(&self) -> Option<Side> {
        self.questions.iter().all(|question| !question.asks().needs_whole_board()).then_some(Side::White)
    }

    /// A right answer that has yet to be given.
    fn upcoming(&self) -> Option<Answer> {
        self.question().right_answers().into_iter().find(|answer| !self.is_solved() && !self.found.contains(answer))
    }

    fn hinted(&self) -> Option<Answer> {
        self.upcoming().filter(|_| self.tally.is_hinted)
    }

    fn answer(&mut self, answer: Answer, feedback: &mut Feedback) {
        let question = self.questions[self.round];
        let (question, texts) = (question.asks(), feedback.texts);
        if self.is_solved() || self.found.contains(&answer) {
            return;
        }
        if question.right_answers().contains(&answer) {
            self.found.push(answer);
            (self.wrong, self.tally.is_hinted) = (None, false);
            feedback.report(Event::Found, texts.quiz.right);
            if !self.is_solved() {
                feedback.announce((texts.quiz.more)(question.needed() - self.found.len()));
            }
            feedback.events.push(Event::Advanced);
        } else if let Some(correction) = question.correction(answer, texts) {
            // The second half of a double tap is not a second mistake.
            if self.wrong.replace(answer) != Some(answer) {
                self.tally.err();
            }
            feedback.note_slip(question.slip(answer));
            feedback.tell(Event::Refused, correction);
        } else {
            // It is no mistake, but unless it only picked a piece up, the child has not understood the question.
            let is_on_piece = self.scene().pieces.iter().any(|standing| answer.square() == Some(standing.square));
            feedback.events.extend((!is_on_piece).then_some(Event::Refused));
            feedback.announce_and_speak(question.sentence(texts));
        }
    }

    fn scene(&self) -> Scene {
        let mut scene = self.question().scene(&self.found, self.wrong);
        // Pieces that glided from one question to the next would give its answer away.
        scene.pieces.iter_mut().for_each(|standing| standing.id += 64 * self.round);
        scene.marks.misstep.number = self.tally.mistakes.into();
        scene.marks.hint_to = self.hinted().and_then(Answer::square);
        (scene.marks.half, scene.marks.is_undivided, scene.marks.is_cheering) =
            (self.half(), true, self.score().is_some());
        scene
    }
}
