//! Going from one task or screen to another.

use super::reducer::Turn;
use super::{Action, Dialog};
use crate::course::{Assignment, Attempt, Next, Sitting, Task};
use crate::exercises::Choice;
use crate::host::Notice;
use crate::link::Mode;
use crate::storage::Change;
use crate::teacher::Editor;

impl Turn<'_> {
    pub fn begin(&mut self, assignment: Assignment) {
        self.state.sitting.begin(Attempt::start(assignment, self.moment.seed));
        self.dismiss_problems();
        self.introduce();
    }

    /// Opens a task on the terms in force.
    pub fn open(&mut self, task: Task) {
        let Assignment { task: earlier, mut terms } = self.state.sitting.game_assignment();
        // A race's clock has no place in a lesson, but one that a teacher's link set for the lessons stays.
        if task.is_lesson() && !earlier.is_lesson() {
            terms.seconds = 0;
        }
        self.begin(Assignment { task, terms });
    }

    pub fn go_next(&mut self) {
        match self.state.sitting.next() {
            Next::Variant(variant) => self.open(Task::Variant(variant)),
            Next::Lesson(lesson) => self.open(Task::Lesson(lesson)),
            Next::Memory => self.open(Task::memory(None)),
            Next::Random => self.apply(Action::Random),
            Next::Again => self.apply(Action::Restart),
            Next::BackToGame => self.back_to_game(),
            Next::Onward => {
                self.post(Notice::NextGame);
                self.state.dialog = self.state.page.next.is_none().then_some(Dialog::Closing);
            }
        }
    }

    /// Hints are switched within the game. Any other choice starts it afresh, with the menu left open for the next.
    pub fn choose(&mut self, choice: Choice) {
        let (dialog, game) = (self.state.dialog, self.state.sitting.game_assignment());
        let Some((position, seating)) = game.task.position().zip(game.seating()) else { return };
        let mut chosen = Assignment { terms: game.terms.with(choice, position), ..game };
        match choice {
            Choice::Players(players) if Mode::of(game.task, seating.players) == Mode::Game(players) => chosen = game,
            Choice::Players(_) if position.lone_side().is_some() => chosen.task = Task::default(),
            _ => {}
        }
        if chosen == game {
            self.back_to_game();
        } else if !self.state.sitting.adapt(chosen) {
            self.begin(chosen);
        }
        self.state.dialog = dialog;
    }

    fn back_to_game(&mut self) {
        match self.state.sitting.game().cloned() {
            Some(game) => drop(self.state.sitting.put_on_board(game)),
            None => self.begin(self.state.sitting.game_assignment()),
        }
        self.uncover_board();
    }

    pub fn bring_back(&mut self) {
        let Some(attempt) = self.state.sitting.replaced.take() else { return };
        self.state.sitting.put_on_board(attempt);
        self.uncover_board();
        self.feedback.say(self.state.texts().course.brought_back);
        self.post(Notice::Start);
    }

    pub fn open_editor(&mut self) {
        let game = self.state.sitting.game_assignment();
        self.state.editor.get_or_insert_with(|| Editor::new(game));
        self.state.dialog = None;
    }

    pub fn new_player(&mut self) {
        self.store(Change::NewPlayer);
        self.state.results = Default::default();
        self.state.sitting = Sitting::new(Attempt::start(Assignment::default(), self.moment.seed));
        self.dismiss_problems();
        self.introduce();
    }

    pub fn dismiss_problems(&mut self) {
        (self.state.problems, self.state.storage_set_aside) = Default::default();
    }

    /// Shows an attempt that has just begun, and tells of it.
    fn introduce(&mut self) {
        self.uncover_board();
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        self.feedback.say(assignment.task.brief(texts).map_or_else(|| play.summary(texts), String::from));
        self.post(Notice::Start);
    }

    fn uncover_board(&mut self) {
        (self.state.editor, self.state.dialog) = (None, None);
    }
}
