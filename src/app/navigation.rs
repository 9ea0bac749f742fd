//! Going from one task or screen to another.

use super::Action;
use super::reducer::Turn;
use super::state::Saving;
use crate::course::{Assignment, Attempt, Next, Series, Sitting, Task};
use crate::exercises::Choice;
use crate::host::Notice;
use crate::link::Mode;
use crate::storage::Change;
use crate::teacher::Editor;

impl Turn<'_> {
    pub fn begin(&mut self, assignment: Assignment) {
        self.put_on_board(assignment);
        self.introduce();
    }

    /// Starts an assignment, and tells nobody yet.
    pub fn put_on_board(&mut self, mut assignment: Assignment) {
        if self.state.page.forbids_hints {
            assignment.terms.hints = Some(false);
        }
        self.state.sitting.begin(Attempt::start(assignment, self.moment.seed));
        (self.state.problems, self.state.clash) = Default::default();
        self.uncover_board();
    }

    /// Opens a task on the terms in force.
    pub fn open(&mut self, task: Task) {
        let Assignment { task: earlier, mut terms } = self.state.sitting.game_assignment();
        // A race's clock has no place in a lesson, but one that a teacher's link set for the lessons stays.
        if task.is_lesson() && !earlier.is_lesson() {
            terms.seconds = 0;
        }
        let assignment = Assignment { task, terms };
        if self.state.sitting.adapt(assignment) {
            self.uncover_board();
            self.introduce();
        } else {
            self.begin(assignment);
        }
    }

    pub fn go_next(&mut self) {
        match self.state.sitting.next() {
            Next::Task(task) => self.open(task),
            Next::Random => self.apply(Action::Random),
            Next::Again => self.apply(Action::Restart),
            Next::BackToGame => self.back_to_game(),
            Next::Game => {
                self.post(Notice::NextGame);
                if self.state.page.next.is_none() {
                    self.open(Task::memory(None));
                }
            }
        }
    }

    /// Hints are switched within the game. Any other choice starts it afresh, with the menu left open for the next.
    pub fn choose(&mut self, choice: Choice) {
        let (dialog, game) = (self.state.dialog, self.state.sitting.game_assignment());
        let Some((position, seating)) = game.task.position().zip(game.seating()) else { return };
        let mut chosen = Assignment { terms: game.terms.with(choice), ..game };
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

    pub fn back_to_game(&mut self) {
        if !self.state.sitting.back_to_game() {
            self.begin(self.state.sitting.game_assignment());
        }
        self.uncover_board();
    }

    pub fn bring_back(&mut self) {
        if self.state.sitting.bring_back() {
            self.uncover_board();
            self.feedback.say(self.state.texts().course.brought_back);
            self.post(Notice::Start);
        }
    }

    /// The results so far stay with the game that can be brought back.
    pub fn new_series(&mut self) {
        self.open(Task::default());
        self.state.sitting.current.series = Series::default();
    }

    pub fn open_editor(&mut self) {
        let (draft, game) = (self.state.draft.clone(), self.state.sitting.game_assignment());
        self.state.editor.get_or_insert_with(|| draft.unwrap_or_else(|| Editor::new(game)));
        self.state.dialog = None;
    }

    pub fn play_edited(&mut self) {
        if let Some(edited) = self.state.editor.as_ref().and_then(Editor::assignment) {
            self.begin(edited);
        }
    }

    /// The next child starts where the link does.
    pub fn new_player(&mut self) {
        self.store(Change::NewPlayer);
        (self.state.results, self.state.stored_games, self.state.is_flipped) = Default::default();
        self.state.sitting = Sitting::new(Attempt::start(self.state.link.own, self.moment.seed));
        self.begin(self.state.link.own);
    }

    pub fn dismiss_notices(&mut self) {
        (self.state.problems, self.state.clash, self.state.has_set_aside) = Default::default();
        if self.state.saving == Saving::Fails {
            self.state.saving = Saving::FailsQuietly;
        }
    }

    /// Tells of the attempt that has just come on the board.
    pub fn introduce(&mut self) {
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        self.feedback.say(assignment.task.brief(texts).map_or_else(|| play.summary(texts), String::from));
        self.post(Notice::Start);
    }

    fn uncover_board(&mut self) {
        (self.state.editor, self.state.dialog) = (None, None);
    }
}
