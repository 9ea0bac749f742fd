//! All that the page shows. Plain data, with no browser.

use super::hand::Patience;
use super::play_time::PlayTime;
use super::tools::Editor;
use super::{Action, Dialog};
use crate::core::Side;
use crate::course::{
    Assignment, Attempt, Bookmarks, Course, Next, Order, Progress, Results, Roster, Run, Session, Task, path,
};
use crate::exercises::race::{self, ReviewAction};
use crate::exercises::{self, Scheduled};
use crate::formats::host::PublicState;
use crate::formats::link::{Mode, PageOptions, Query};
use crate::formats::storage::Visit;
use crate::i18n::{Texts, Words};
use crate::model::look::{Control, Look};
use crate::model::{Chapter, Clash, Draft, Language, Lapse, Players, Problem, Settings, Terms, Theme};

use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub page: PageOptions,
    pub settings: Settings,
    pub roster: Roster,
    /// Those of the one who is playing.
    pub results: Rc<Results>,
    pub session: Session,
    /// While it is open, the exercise waits.
    pub editor: Option<Editor>,
    pub dialog: Option<Dialog>,
    pub problems: Vec<Problem>,
    /// Those of the address, or of the host's last whole `load`.
    pub(super) known_problems: Vec<Problem>,
    pub clash: Option<Clash>,
    /// Stored data could not be read, and the player has yet to dismiss the note that says so.
    pub has_set_aside: bool,
    pub saving: Saving,
    /// Why the host is not recording the results.
    pub lapse: Option<Lapse>,
    pub announcement: Announcement,
    /// What the guide's voice last had to say.
    pub utterance: Option<Utterance>,
    pub patience: Patience,
    pub play_time: PlayTime,
    /// The chapter that the attempt on the board has just won.
    pub new_medal: Option<Chapter>,
    /// The date of the last action, in seconds since 1970.
    pub(super) today: u64,

    pub(super) is_flipped: bool,
    pub(super) is_hidden: bool,
    /// The page came back by a reload, Back or Forward.
    pub(super) has_returned: bool,
    /// A whole `load` has taken the address's place, so a reload must go by the address again.
    pub(super) has_left_address: bool,
    /// As it was last stored.
    pub(super) last_visit: Option<Rc<Visit>>,
    /// The editor's board as it was last changed.
    pub(super) draft: Option<Draft>,

    pub(super) bookmarks: Rc<Bookmarks>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Saving {
    #[default]
    Works,
    Fails,
    /// The player has dismissed the notice. It comes back with the next result that is lost.
    FailsQuietly,
}

/// What a screen reader says next. The number tells two equal sentences apart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Announcement {
    pub number: usize,
    pub text: String,
}

/// The same, for the guide's voice.
#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    pub number: usize,
    pub words: Words,
}

impl State {
    pub fn attempt(&self) -> &Attempt {
        &self.session.attempt
    }

    /// Through the link's course.
    pub fn run(&self) -> Run {
        self.results.run(&self.session.link.course, self.session.game().terms.players)
    }

    pub fn progress(&self) -> Progress {
        Progress {
            run: self.run(),
            on_board: self.attempt().assignment,
            has_diploma: path::has_diploma(&self.results),
            following: self.attempt().assignment.task.step().and_then(|step| step.following(&self.results)),
            has_next_game: self.page.next.is_some(),
            is_match: self.is_match(),
        }
    }

    /// Where the button that leads on leads.
    pub fn next(&self) -> Next {
        if self.dialog == Some(Dialog::Diploma) { Next::Game } else { self.progress().next() }
    }

    /// The terms that a link's list sets for the task on the board. What they name is not the player's to change.
    pub fn fixed_terms(&self) -> Option<Terms> {
        self.attempt().assignment.place.and(self.session.link.course.terms)
    }

    /// Whether it is up to the players who plays.
    pub fn can_choose_players(&self) -> bool {
        self.fixed_terms().is_none_or(|terms| terms.players == Players::default())
    }

    /// The site's look. A clock that a link's list sets hides the choice of time too.
    pub fn look(&self) -> Look {
        let mut look = self.page.look.clone();
        look.hidden.extend(self.fixed_terms().filter(|terms| terms.seconds > 0).map(|_| Control::Time));
        look
    }

    pub fn is_guided(&self) -> bool {
        self.editor.is_none() && self.attempt().assignment.task.is_guided()
    }

    /// Whether a race is on the board, and not as a lesson.
    pub fn is_game(&self) -> bool {
        self.editor.is_none() && self.attempt().assignment.task.has_position() && !self.is_guided()
    }

    /// The same for any game with two panels, which is laid out as the race is.
    pub fn is_match(&self) -> bool {
        self.editor.is_none() && !self.is_guided() && self.attempt().play.status().is_match
    }

    /// Whether an exercise's own match is on the board, and no list has set who plays it.
    pub fn is_own_match(&self) -> bool {
        let Assignment { task, place, .. } = self.attempt().assignment;
        self.editor.is_none() && place.is_none() && task.seated(None).is_some()
    }

    /// Whether a rung or today's start is on the board, and not as a task of a list.
    pub fn is_on_ladder(&self) -> bool {
        let Assignment { task, place, .. } = self.attempt().assignment;
        place.is_none() && matches!(task, Task::Rung(_) | Task::Daily(_))
    }

    /// Whether a game can be brought back.
    pub fn has_offer(&self) -> bool {
        self.editor.is_none() && self.session.has_offer()
    }

    /// A host that hands the stars back would do so again at the next visit.
    pub fn can_begin_afresh(&self) -> bool {
        !self.page.lms || self.session.link.course.order == Order::AsListed
    }

    /// Whether there is something of a link's list to send to a teacher. A learning platform gets the results itself.
    pub fn can_send_report(&self) -> bool {
        self.session.link.course.is_listed()
            && self.run().best.iter().any(Option::is_some)
            && !self.page.lms
            && self.page.look.shows(Control::Send)
    }

    /// Whether sending is what is left to do.
    pub fn is_report_due(&self) -> bool {
        self.can_send_report() && self.progress().has_arrived()
    }

    /// A site that names its next game leads on with that, and sending stands beside it.
    pub fn leads_to_report(&self) -> bool {
        self.is_report_due() && self.page.next.is_none()
    }

    /// Whether the computer can be called into the game on the board.
    pub fn offers_computer(&self) -> bool {
        self.page.look.shows(Control::Computer)
            && !self.attempt().assignment.is_replay
            && self.can_choose_players()
            && self.attempt().play.race().is_some_and(|race| race.can_take_computer())
    }

    /// Whether the game on the board can be sent as a link of its own.
    pub fn can_send_game(&self) -> bool {
        self.editor.is_none() && self.attempt().can_be_sent() && self.page.look.shows(Control::Send)
    }

    /// Whether a step has a way back to the race. A site's or a teacher's own tasks have none.
    pub fn offers_way_back(&self) -> bool {
        self.is_guided() && !self.page.embed && self.attempt().assignment.place.is_none()
    }

    /// A lesson shows six controls at most. A race has one place to spare, since it also has Undo or its review, and any
    /// other exercise has two.
    fn places_left(&self, has_voice: bool) -> i8 {
        let spare = if self.attempt().play.race().is_some() { 1 } else { 2 };
        let has_offer = self.offers_again() || self.offered_test().is_some() || self.is_report_due();
        spare - i8::from(has_voice) - i8::from(self.roster.is_shared()) - i8::from(has_offer)
    }

    /// Restart is the first to give up its place and wait in the menu.
    pub fn stows_restart(&self, has_voice: bool) -> bool {
        self.is_guided() && self.places_left(has_voice) < self.offers_way_back().into()
    }

    pub fn stows_way_back(&self, has_voice: bool) -> bool {
        self.places_left(has_voice) < 0
    }

    pub fn language(&self) -> Language {
        self.page.language.unwrap_or(self.settings.language)
    }

    pub fn texts(&self) -> &'static Texts {
        self.language().texts()
    }

    /// A site's own background decides, since the text must stand out from it.
    pub fn theme(&self) -> Theme {
        self.page.look.theme().or(self.page.theme).unwrap_or(self.settings.theme)
    }

    /// The side at the bottom of the board: the child's own, unless the board was flipped.
    pub fn near_side(&self) -> Side {
        let own = if self.editor.is_some() { Side::White } else { self.attempt().play.status().own_side };
        if self.is_flipped { own.other() } else { own }
    }

    /// Whether the players can see the exercise. While they can't, the clock and the computer wait.
    pub fn is_watched(&self) -> bool {
        !self.is_hidden && self.dialog.is_none() && self.editor.is_none()
    }

    /// What each press of the browser's Back does in place of leaving. From a game that came by a link, it leaves.
    pub fn ways_back(&self) -> Vec<Action> {
        let is_in_review = self.attempt().play.race().is_some_and(|race| race.is_in_review());
        let closes_review = is_in_review && self.editor.is_none() && !self.attempt().assignment.is_replay;
        let own = closes_review.then(|| race::Action::Review(ReviewAction::Close).into());
        let to_race = if self.is_on_ladder() {
            Some(Action::OpenPlace(1))
        } else {
            (!self.attempt().assignment.task.has_position()).then_some(Action::BackToGame)
        };
        let to_game = to_race.filter(|_| self.session.link.is_bare() && self.editor.is_none());
        [self.dialog.map(|_| Action::CloseDialog), own.map(Action::Play), to_game].into_iter().flatten().collect()
    }

    /// Whether nothing has happened since the page opened.
    pub(super) fn is_just_opened(&self) -> bool {
        self.announcement.number == 0
    }

    pub fn scheduled(&self) -> Option<Scheduled<exercises::Action>> {
        self.attempt().play.scheduled().filter(|_| self.is_watched())
    }

    pub fn public_state(&self) -> PublicState {
        let shown = match &self.editor {
            Some(editor) => PublicState::of_editor(editor.board.setup),
            None => PublicState::of_attempt(self.attempt(), &self.session.link.course),
        };
        match self.dialog {
            Some(Dialog::Map) => PublicState { mode: Mode::Path, step: None, ..shown },
            Some(Dialog::Ladder) => PublicState { mode: Mode::Ladder, step: None, ..shown },
            _ => shown,
        }
    }

    /// What the teacher's page takes over as a homework: the editor's position while that is playable, or a link's list.
    pub fn course_to_set(&self) -> Option<Course> {
        let alone = |it: Assignment| Course::listed(vec![it.task], it.terms);
        match &self.editor {
            Some(editor) => editor.to_share().map(alone),
            None if self.session.link.course.is_listed() => Some(self.session.link.course.clone()),
            None => Some(self.session.game()).filter(|it| matches!(it.task, Task::Position(_))).map(alone),
        }
    }

    /// The options that open the game on the screen as a replay.
    pub fn replay_query(&self) -> Option<Query> {
        let record = self.attempt().record().filter(|_| self.editor.is_none())?;
        Some(Query::of(self.attempt().assignment).with_record(&record))
    }
}
