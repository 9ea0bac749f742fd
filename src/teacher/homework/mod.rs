//! Setting homework: a list of tasks, as one link.

mod picker;
mod view;

pub use view::{HomeworkProps, HomeworkView};

use crate::core::PositionError;
use crate::course::{Course, Task};
use crate::formats::link::{Options, clean};
use crate::model::{Players, Ready, Seating, Slip, Terms, limits};

/// Lessons count from 1.
pub fn ready_set(ready: Ready, lesson: usize) -> Vec<Task> {
    let ids = match ready {
        Ready::InClass => [
            "rook-1 rook-2 rook-4 rook-7 bishop-1 bishop-3 bishop-6",
            "queen-1 queen-6 king-1 king-5 knight-1 knight-2 knight-9",
            "board-4 board-5 row-1 row-2 row-5 row-8",
            "memory",
            "capture-1 capture-2 capture-5 capture-6",
            "pawn-1 pawn-2 pawn-3 pawn-4 pawn-7",
        ],
        Ready::Week => [
            "rook-3 rook-5 rook-9 bishop-2 bishop-8",
            "queen-3 king-2 king-6 knight-3 knight-10",
            "board-6 row-3 row-7 row-9 room-3",
            "room-7 race-3 variant-1 real-1 real-5",
            "capture-3 capture-4 capture-7 capture-8 rung-5",
            "pawn-5 pawn-6 pawn-8 pawns",
        ],
    };
    named(ids[lesson - 1])
}

#[derive(Clone, Debug, PartialEq)]
pub struct HomeworkDraft {
    pub tasks: Vec<Task>,
    /// As it is typed.
    pub title: String,
    pub terms: Terms,
}

impl HomeworkDraft {
    /// A child does it alone, since a game for two wins no stars.
    pub fn of(tasks: Vec<Task>, title: String) -> HomeworkDraft {
        HomeworkDraft { tasks, title, terms: Terms { players: Players::Solo, ..Terms::default() } }
    }

    pub fn is_full(&self) -> bool {
        self.tasks.len() >= limits::MOST_TASKS
    }

    pub fn toggled(mut self, task: Task) -> HomeworkDraft {
        match self.tasks.iter().position(|&other| other == task) {
            Some(index) => drop(self.tasks.remove(index)),
            None => self.tasks.extend(Some(task).filter(|_| !self.is_full())),
        }
        self
    }

    /// Takes a FEN, or a link to a position. The pupil gets the pieces, the time and the help that the link would give,
    /// and the computer takes the other side of a position for two.
    pub fn with_position(mut self, typed: &str) -> Result<HomeworkDraft, PositionError> {
        let linked = Options::from_query(typed.split_once('?').map_or("", |(_, query)| query)).assignment.terms;
        let Seating { position, players, .. } = linked.seat(clean::position(typed)?);
        if players != Players::Solo {
            self.terms = Terms { players: Players::Computer, side: linked.side, level: linked.level, ..self.terms };
        }
        self.terms.hints = linked.hints.filter(|&allowed| !allowed).or(self.terms.hints);
        self.terms.seconds = if linked.seconds > 0 { linked.seconds } else { self.terms.seconds };
        let task = Task::Position(position);
        Ok(if self.tasks.contains(&task) { self } else { self.toggled(task) })
    }

    pub fn has_long_title(&self) -> bool {
        clean::words(&self.title).chars().count() > limits::LONGEST_TITLE
    }

    /// `None` until it can be sent.
    pub fn course(&self) -> Option<Course> {
        let title = Some(clean::words(&self.title)).filter(|title| !title.is_empty());
        (!self.tasks.is_empty() && !self.has_long_title())
            .then(|| Course { title, ..Course::listed(self.tasks.clone(), self.terms) })
    }
}

impl From<Course> for HomeworkDraft {
    fn from(Course { tasks, title, terms, .. }: Course) -> HomeworkDraft {
        let blank = HomeworkDraft::of(Vec::new(), title.unwrap_or_default());
        terms.map_or(blank.clone(), |terms| HomeworkDraft { tasks, terms, ..blank })
    }
}

/// The steps that work on a slip.
pub fn remedies(slip: Slip) -> Vec<Task> {
    named(match slip {
        Slip::KingAndQueenSwapped => "king-6 row-5",
        Slip::KnightAndBishopSwapped => "row-1 row-3",
        Slip::OtherBishopsHome => "bishop-7 bishop-8",
        Slip::KingMove => "king-2 king-4",
        Slip::QueenMove => "queen-2 queen-4",
        Slip::RookMove => "rook-3 rook-6",
        Slip::BishopMove => "bishop-2 bishop-4",
        Slip::KnightMove => "knight-3 knight-5",
        Slip::BoardTurned => "board-4 real-4",
        Slip::SquareName => "board-5 board-6",
        Slip::PawnMove => "pawn-3 pawn-4",
        Slip::Capture => "capture-6 capture-8",
        Slip::Unknown => "",
    })
}

fn named(ids: &str) -> Vec<Task> {
    let task = |id: &str| Task::from_id(id).expect("the tests read every id");
    ids.split_whitespace().map(task).collect()
}
