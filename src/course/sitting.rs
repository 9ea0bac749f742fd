//! What is being played at one address: the attempt on the board, and those that a player can go back to.

use super::{Assignment, Attempt, Lesson, Series, Task, Variant};

#[derive(Clone, Debug, PartialEq)]
pub struct Sitting {
    pub current: Attempt,
    /// The attempt that a new one took the place of. It is on offer until the next move.
    pub replaced: Option<Attempt>,
    /// The last attempt at each other kind of exercise.
    pub waiting: Vec<Attempt>,
    pub series: Series,
}

/// Where the button at the end of an attempt leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Variant(Variant),
    Lesson(Lesson),
    Memory,
    Random,
    Again,
    BackToGame,
    /// The site's next game, or the closing screen where it names none.
    Onward,
}

impl Sitting {
    pub fn new(current: Attempt) -> Sitting {
        Sitting { current, replaced: None, waiting: Vec::new(), series: Series::default() }
    }

    pub fn next(&self) -> Next {
        match self.current.assignment.task {
            Task::Variant(variant) => Variant::numbered(variant.number() + 1).map_or(Next::Onward, Next::Variant),
            Task::Lesson(lesson) => Lesson::numbered(lesson.number() + 1).map_or(Next::Memory, Next::Lesson),
            Task::Random(_) => Next::Random,
            Task::Position(_) => Next::Again,
            Task::Own { .. } => Next::BackToGame,
        }
    }

    /// The attempt at a position: the current one, or the one that waits.
    pub fn game(&self) -> Option<&Attempt> {
        [&self.current].into_iter().chain(&self.waiting).find(|attempt| attempt.assignment.task.position().is_some())
    }

    /// What the menu's choices and the teacher's tools start from.
    pub fn game_assignment(&self) -> Assignment {
        self.game().map_or(Assignment { task: Task::default(), ..self.current.assignment }, |game| game.assignment)
    }

    pub fn begin(&mut self, attempt: Attempt) {
        // An untouched attempt leaves the offer as it is, so a second press of Restart loses nothing.
        if let Some(earlier) = self.put_on_board(attempt).filter(Attempt::is_touched) {
            self.replaced = earlier.is_in_progress().then(|| earlier.put_aside());
        }
    }

    /// Goes on with the attempt of the same kind where that can take the assignment, and says whether it could.
    pub fn adapt(&mut self, assignment: Assignment) -> bool {
        let adapted = |attempt: &Attempt| {
            let mut attempt = attempt.clone();
            attempt.adapt(assignment).then_some(attempt)
        };
        let found = [&self.current].into_iter().chain(&self.waiting).find_map(adapted);
        found.map(|attempt| self.put_on_board(attempt)).is_some()
    }

    /// Returns the attempt of the same kind that this one takes the place of.
    pub fn put_on_board(&mut self, attempt: Attempt) -> Option<Attempt> {
        let earlier = std::mem::replace(&mut self.current, attempt);
        if earlier.play.is_same_kind(&self.current.play) {
            return Some(earlier);
        }
        self.waiting.push(earlier.put_aside());
        self.waiting.extract_if(.., |waiting| waiting.play.is_same_kind(&self.current.play)).next()
    }
}
