//! Going from one task or screen to another.

use super::reducer::Turn;
use super::state::Saving;
use super::{Action, Dialog, Effect, State};
use crate::core::Side;
use crate::course::path;
use crate::course::{Assignment, Attempt, Next, Task};
use crate::exercises::{Choice, Players, Terms};
use crate::host::Notice;
use crate::link::Mode;
use crate::teacher::Editor;

impl Turn<'_> {
    pub fn begin(&mut self, assignment: Assignment) {
        self.put_on_board(assignment);
        self.introduce();
    }

    /// Starts an assignment, and tells nobody yet.
    pub fn put_on_board(&mut self, assignment: Assignment) {
        self.state.sitting.begin(self.attempt_at(assignment));
        (self.state.problems, self.state.clash) = Default::default();
        self.uncover_board();
    }

    fn attempt_at(&self, mut assignment: Assignment) -> Attempt {
        if self.state.page.forbids_hints {
            assignment.terms.hints = Some(false);
        }
        // Starting again wins the stars back, but what went wrong is still worth practising.
        let earlier = Some(self.state.attempt()).filter(|it| it.assignment == assignment && it.play.score().is_none());
        Attempt {
            slips: earlier.map_or(Vec::new(), |it| it.slips.clone()),
            ..Attempt::start(assignment, self.moment.seed)
        }
    }

    /// Opens a task on the terms in force.
    pub fn open(&mut self, task: Task) {
        let assignment = Assignment::new(task, self.terms_for(task));
        // A step says which way its board lies.
        self.state.is_flipped &= !task.is_on_path();
        if self.state.sitting.resume(assignment) || self.state.sitting.adapt(assignment) {
            self.show_attempt();
        } else {
            self.begin(assignment);
        }
    }

    pub fn practise(&mut self, number: u8) {
        self.open(Task::Practice(path::next_drill(&self.state.results, number, self.moment.seed)));
    }

    fn terms_for(&self, task: Task) -> Terms {
        if task.is_on_path() {
            return Terms::default();
        }
        let Assignment { task: earlier, terms, .. } = self.state.sitting.game_assignment();
        // A race's clock has no place in a lesson, but one that a teacher's link set for the lessons stays.
        if task.is_lesson() && !earlier.is_lesson() { Terms { seconds: 0, ..terms } } else { terms }
    }

    pub fn open_place(&mut self, place: usize) {
        let State { link, sitting, .. } = &mut *self.state;
        let Some(assignment) = link.course.assignment_at(place, sitting.game_assignment().terms) else { return };
        if sitting.resume(assignment) {
            return self.show_attempt();
        }
        let terms = sitting.chosen_terms.unwrap_or(assignment.terms);
        self.begin(Assignment { terms, ..assignment });
    }

    /// Shows, and tells of, the attempt that the sitting has just put on the board.
    fn show_attempt(&mut self) {
        self.uncover_board();
        self.introduce();
    }

    pub fn go_next(&mut self) {
        match self.state.next() {
            Next::Place(place) => self.open_place(place),
            Next::Task(task) => self.open(task),
            Next::Drill(number) => self.practise(number),
            Next::Map => self.show(Some(Dialog::Map)),
            Next::Diploma => self.show(Some(Dialog::Diploma)),
            Next::Random => self.apply(Action::Random),
            Next::Again => self.apply(Action::Restart),
            Next::BackToGame if self.state.sitting.game().is_some_and(Attempt::is_finished_lesson) => {
                self.open(Task::default())
            }
            Next::BackToGame => self.back_to_game(),
            Next::Game => {
                self.post(Notice::NextGame);
                if self.state.page.next.is_none() {
                    self.open_own_next_game();
                }
            }
        }
    }

    fn open_own_next_game(&mut self) {
        match self.state.attempt().assignment.task {
            // The path is walked alone, so the race that follows it is against the computer.
            _ if self.state.dialog == Some(Dialog::Diploma) => {
                self.begin(Assignment::new(Task::default(), Terms::default().with(Choice::Players(Players::Computer))))
            }
            Task::Own { .. } => self.open(Task::default()),
            _ => self.open(Task::memory(None)),
        }
    }

    pub fn leave(&mut self) {
        self.effects.extend(self.state.page.next.clone().map(Effect::LeadTo));
        self.go_next();
    }

    /// The game goes on where it can take the choice, and otherwise starts afresh. The menu stays open for the next.
    pub fn choose(&mut self, choice: Choice) {
        let (dialog, game) = (self.state.dialog, self.state.sitting.game_assignment());
        let Some((position, seating)) = game.task.position().zip(game.seating()) else { return };
        let mut chosen = Assignment { terms: game.terms.with(choice), ..game };
        match choice {
            Choice::Players(players) if Mode::of(game.task, seating.players) == Mode::Game(players) => chosen = game,
            Choice::Players(_) if position.lone_side().is_some() => {
                chosen = Assignment::new(Task::default(), chosen.terms)
            }
            _ => {}
        }
        if chosen == game {
            self.back_to_game();
        } else {
            self.keep_for_course(choice, chosen);
            if !self.state.sitting.adapt(chosen) {
                self.begin(chosen);
            }
        }
        self.state.dialog = dialog;
    }

    pub fn call_computer(&mut self, child: Side) {
        let (game, choices) =
            (self.state.attempt().assignment, [Choice::Players(Players::Computer), Choice::Side(child)]);
        let chosen = Assignment { terms: choices.into_iter().fold(game.terms, Terms::with), ..game };
        if self.state.sitting.current.adapt(chosen) {
            choices.into_iter().for_each(|choice| self.keep_for_course(choice, chosen));
            // The child's side comes to the bottom, however the board lay.
            self.state.is_flipped = false;
            self.feedback.announce((self.state.texts().course.computer_joins)(child));
        }
    }

    /// A choice made in one task of a link's own list holds for the rest.
    fn keep_for_course(&mut self, choice: Choice, chosen: Assignment) {
        let State { link, sitting, .. } = self.state;
        if chosen.place.is_some() {
            sitting.chosen_terms = sitting.chosen_terms.or(link.course.terms).map(|terms| terms.with(choice));
        }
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
            self.feedback.announce(self.state.texts().course.brought_back);
            self.post(Notice::Start);
        }
    }

    pub fn new_series(&mut self) {
        let Some(first) = self.state.link.course.assignment_at(1, self.state.sitting.game_assignment().terms) else {
            return;
        };
        self.state.sitting.begin_afresh(self.attempt_at(first));
        self.show_attempt();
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

    pub fn dismiss_notices(&mut self) {
        (self.state.problems, self.state.clash, self.state.has_set_aside) = Default::default();
        self.state.is_unrecorded = false;
        if self.state.saving == Saving::Fails {
            self.state.saving = Saving::FailsQuietly;
        }
    }

    /// Tells of the attempt that has just come on the board.
    pub fn introduce(&mut self) {
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        self.feedback.announce(assignment.task.brief(texts).map_or_else(|| play.summary(texts), String::from));
        if let Some(sight) = play.sight(texts) {
            self.feedback.announce(sight);
        }
        self.speak_task();
        self.post(Notice::Start);
    }

    pub fn speak_task(&mut self) {
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        let brief = assignment.task.brief(texts).filter(|_| play.score().is_none());
        self.feedback.speak(brief.map_or_else(|| play.summary(texts), String::from));
    }

    pub fn uncover_board(&mut self) {
        (self.state.editor, self.state.new_medal) = (None, None);
        self.show(None);
    }
}
