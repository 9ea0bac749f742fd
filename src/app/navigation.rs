//! Going from one task or screen to another. `open` leaves every slot as it is, and only `restart` empties one.

use super::reducer::Update;
use super::state::Saving;
use super::tools::Editor;
use super::{Action, Dialog, Effect};
use crate::core::{BySide, Level, Side, coach, random};
use crate::course::path::{self, Drill, Step};
use crate::course::{Assignment, Attempt, Next, Task, Variant, placed};
use crate::exercises::{Status, pawns};
use crate::formats::host::Notice;
use crate::model::{Choice, Phrase, Players, Terms};

impl Update<'_> {
    pub fn open(&mut self, assignment: Assignment) {
        self.state.session.open(self.permitted(assignment), self.moment.seed);
        self.show_attempt();
    }

    pub fn restart(&mut self, assignment: Assignment) {
        self.state.session.restart(self.permitted(assignment), self.moment.seed);
        self.show_attempt();
    }

    /// From somebody else's game, it leads to the player's own.
    pub fn restart_attempt(&mut self) {
        match self.state.attempt().assignment {
            replay if replay.is_replay => self.open(Assignment { is_replay: false, ..replay }),
            own => self.restart(own),
        }
    }

    fn permitted(&self, mut assignment: Assignment) -> Assignment {
        if self.state.page.forbids_hints {
            assignment.terms.hints = Some(false);
        }
        assignment
    }

    /// Shows, and tells of, the attempt that the session has just put on the board.
    fn show_attempt(&mut self) {
        (self.state.problems, self.state.clash) = Default::default();
        self.uncover_board();
        self.introduce();
    }

    /// Opens a task on the terms in force.
    pub fn open_task(&mut self, task: Task) {
        // A step says which way its board lies.
        self.state.is_flipped &= !task.is_on_path();
        self.open(Assignment::new(task, self.terms_for(task)));
    }

    fn terms_for(&self, task: Task) -> Terms {
        if task.is_on_path() {
            return Terms::default();
        }
        let (game, terms) = (self.state.session.game(), self.state.session.terms_in_force());
        // A race's clock has no place in a lesson, but one that a teacher's link set for the lessons stays.
        match (task.is_guided(), game.task.is_guided()) {
            (true, true) => game.terms,
            (true, false) => Terms { seconds: 0, ..terms },
            (false, _) => terms,
        }
    }

    /// The button of the variant that is being played starts it again.
    pub fn open_place(&mut self, place: usize) {
        let Some(wanted) = self.state.session.assignment_at(place) else { return };
        if wanted.place.is_none()
            && wanted.task == self.state.attempt().assignment.task
            && !self.state.attempt().assignment.is_replay
        {
            self.restart(wanted)
        } else {
            self.open(wanted)
        }
    }

    pub fn take_die(&mut self) {
        let any = Task::Random(Variant::FIRST.position());
        let last = self.state.session.last_attempt(Assignment::new(any, self.terms_for(any)));
        match last.filter(|last| !last.has_ended) {
            Some(half_done) if !matches!(self.state.attempt().assignment.task, Task::Random(_)) => {
                self.open_task(half_done.assignment.task)
            }
            _ => self.show(Some(Dialog::Die)),
        }
    }

    pub fn roll_die(&mut self, levels: BySide<Level>) {
        let task = Task::Random(random::start(BySide::from_fn(|side| levels[side].par()), self.moment.seed));
        self.restart(Assignment::new(task, self.terms_for(task)));
    }

    /// Another start that is as hard for each side as the one on the board.
    fn roll_again(&mut self) {
        let pars = self.state.attempt().assignment.task.position().map(coach::pars).unwrap_or_default();
        self.roll_die(BySide::from_fn(|side| Level::nearest_to(pars[side])));
    }

    pub fn start_again(&mut self) {
        let assignment = self.state.attempt().assignment;
        if let Some(step) = assignment.task.step().filter(|_| self.state.offers_again()) {
            self.open(Assignment { task: Task::Step(step.again()), ..assignment });
        }
    }

    /// Goes on with the practice: its half-done drill, or the one after the last that was finished.
    pub fn practise(&mut self) {
        let drill = |number| Task::Practice(path::next_drill(&self.state.results, number, self.moment.seed));
        let last = self.state.session.last_attempt(Assignment::new(drill(1), Terms::default()));
        let number = match last.map(|last| (last.assignment.task, last.has_ended)) {
            Some((Task::Practice(drill), false)) => drill.number,
            Some((Task::Practice(drill), true)) => drill.number % Drill::IN_A_PRACTICE + 1,
            _ => 1,
        };
        self.open_task(drill(number));
    }

    pub fn go_next(&mut self) {
        match self.state.next() {
            Next::Place(place) => self.open_place(place),
            Next::Task(task) => self.open_task(task),
            Next::Drill => self.practise(),
            Next::Map => self.show(Some(Dialog::Map)),
            Next::Diploma => self.show(Some(Dialog::Diploma)),
            Next::Ladder => self.show(Some(Dialog::Ladder)),
            Next::Random => self.roll_again(),
            Next::Again => self.apply(Action::Restart),
            Next::BackToGame if self.state.session.game().task.is_guided() => self.leave_lessons(),
            Next::BackToGame => self.back_to_game(),
            Next::Game => {
                self.post(Notice::NextGame);
                if self.state.page.next.is_none() {
                    self.open_own_next_game();
                }
            }
        }
    }

    fn leave_lessons(&mut self) {
        let is_finished = self.state.session.last_attempt(self.state.session.game()).is_some_and(|it| it.has_ended);
        if is_finished { self.open_task(Task::default()) } else { self.back_to_game() }
    }

    fn open_own_next_game(&mut self) {
        let Status { players, own_side, .. } = self.state.attempt().play.status();
        match (self.state.attempt().assignment.task, players) {
            _ if self.state.dialog == Some(Dialog::Diploma) => match Step::after_diploma(&self.state.results) {
                Some(step) => self.open_task(Task::Step(step)),
                None => self.show(Some(Dialog::Ladder)),
            },
            (Task::Own { .. }, _) => self.open_task(Task::default()),
            (_, Players::Solo) => self.show(Some(Dialog::Ladder)),
            _ => self.open_task(Task::Own {
                name: pawns::PAWN_GAME,
                side: (players == Players::Computer).then_some(own_side),
            }),
        }
    }

    /// The game goes on where it can take the choice, and otherwise starts afresh. Other players have a game of
    /// their own. The menu stays open for the next.
    pub fn choose(&mut self, choice: Choice) {
        if let Choice::Players(players @ (Players::Duel | Players::Computer)) = choice
            && self.state.is_own_match()
        {
            return self.change_players(players);
        }
        let (dialog, game) = (self.state.dialog, self.state.session.game());
        let Some((position, seating)) = game.task.position().zip(game.seating()) else { return };
        let (terms, has_own_players) = (game.terms.with(choice), game.task.fixed_side().is_some());
        self.back_to_game();
        match choice {
            Choice::Players(players) if players == seating.players && !game.task.is_guided() && !has_own_players => {}
            Choice::Players(_) if position.lone_side().is_some() || has_own_players => {
                self.open(Assignment::new(Task::default(), terms));
                self.state.session.note_choice(choice);
            }
            _ if terms == game.terms => {}
            _ => {
                self.state.session.note_choice(choice);
                let chosen = Assignment { terms, is_replay: false, ..game };
                let link = &self.state.session.link;
                let has_own_slot = link.slot_of(chosen) != link.slot_of(game);
                if !self.state.session.adapt(terms, self.moment.seed) {
                    if has_own_slot { self.open(chosen) } else { self.restart(chosen) }
                }
            }
        }
        self.state.dialog = dialog;
    }

    /// The match for the other players waits in its own slot.
    fn change_players(&mut self, players: Players) {
        let (dialog, Attempt { assignment, play, .. }) = (self.state.dialog, self.state.attempt());
        let task = assignment.task.seated((players == Players::Computer).then_some(Side::White));
        if let Some(task) = task.filter(|_| players != play.status().players) {
            self.open(Assignment::new(task, assignment.terms.with(Choice::Players(players))));
            self.state.dialog = dialog;
        }
    }

    pub fn call_computer(&mut self, child: Side) {
        let choices = [Choice::Players(Players::Computer), Choice::Side(child)];
        let terms = choices.into_iter().fold(self.state.attempt().assignment.terms, Terms::with);
        if self.state.session.adapt(terms, self.moment.seed) {
            choices.into_iter().for_each(|choice| self.state.session.note_choice(choice));
            // The child's side comes to the bottom, however the board lay.
            self.state.is_flipped = false;
            self.show(None);
            self.feedback.announce((self.state.texts().course.computer_joins)(child));
        }
    }

    pub fn back_to_game(&mut self) {
        let is_first_game = !self.state.session.has_played_game();
        self.state.session.back_to_game(self.moment.seed);
        if is_first_game {
            self.show_attempt()
        } else {
            self.uncover_board();
            self.feedback.announce(self.state.attempt().play.summary(self.state.texts()));
        }
    }

    pub fn bring_back(&mut self) {
        if !self.state.session.has_offer() {
            return;
        }
        if self.state.session.bring_back(self.moment.seed) {
            let run = self.state.run();
            self.keep_run(run.clone().with(placed(&run.best)));
        }
        self.uncover_board();
        self.feedback.announce(self.state.texts().course.brought_back);
        self.post(Notice::Start);
    }

    pub fn restart_course(&mut self) {
        self.keep_run(self.state.run().afresh());
        self.state.session.restart_course(self.moment.seed);
        self.show_attempt();
    }

    pub fn open_editor(&mut self) {
        let (draft, game) = (self.state.draft.clone(), self.state.session.game());
        self.state.editor.get_or_insert_with(|| draft.map_or_else(|| Editor::new(game), Editor::from));
        self.state.dialog = None;
    }

    pub fn play_edited(&mut self) {
        if let Some(edited) = self.state.editor.as_ref().and_then(Editor::assignment) {
            let is_same = self.state.session.last_attempt(edited).is_some_and(|last| last.assignment == edited);
            if is_same { self.open(edited) } else { self.restart(edited) }
        }
    }

    pub fn leave(&mut self) {
        self.effects.extend(self.state.page.next_address().map(Effect::LeadTo));
        self.go_next();
    }

    pub fn dismiss_notices(&mut self) {
        (self.state.problems, self.state.clash, self.state.has_set_aside) = Default::default();
        (self.state.lapse, self.state.dialog) = (None, None);
        if self.state.saving == Saving::Fails {
            self.state.saving = Saving::FailsQuietly;
        }
    }

    /// Tells of the attempt that has just come on the board.
    pub fn introduce(&mut self) {
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        self.feedback.announce(assignment.task.brief().map_or_else(|| play.summary(texts), |brief| texts.say(brief)));
        if let Some(sight) = play.sight(texts) {
            self.feedback.announce(sight);
        }
        self.speak_task();
        self.post(Notice::Start);
    }

    pub fn speak_task(&mut self) {
        let (Attempt { assignment, play, .. }, texts) = (self.state.attempt(), self.state.texts());
        match self.state.dialog {
            Some(Dialog::Map) => return self.feedback.speak(texts.say(Phrase::Greeting)),
            Some(Dialog::Ladder) => return self.feedback.speak(texts.say(Phrase::Climb)),
            _ => {}
        }
        if assignment.task.step().is_some_and(Step::is_test) && !play.status().is_touched {
            self.feedback.speak(texts.say(Phrase::TestBegins));
        }
        let brief = assignment.task.brief().filter(|_| play.score().is_none());
        self.feedback.speak(brief.map_or_else(|| play.summary(texts), |brief| texts.say(brief)));
    }

    pub fn uncover_board(&mut self) {
        (self.state.editor, self.state.new_medal, self.state.play_time.farewell) = (None, None, None);
        self.show(None);
    }
}
