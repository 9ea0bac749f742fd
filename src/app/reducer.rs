//! The one reducer. It hands each action to the part of the state that owns it, then draws the consequences.

use super::state::{Announcement, Saving, Utterance};
use super::{Action, Dialog, Effect, Moment, Sound, State};
use crate::core::random;
use crate::course::{PlayerChange, Task, path};
use crate::exercises::{self, Event, Feedback};
use crate::formats::host::Notice;
use crate::formats::storage::Change;
use crate::model::{Phrase, Setting};

impl State {
    pub fn reduce(&mut self, action: Action, moment: Moment) -> Vec<Effect> {
        let is_arrival = matches!(action, Action::Ready | Action::TakeOver(_) | Action::Refresh(_));
        if self.is_walking_path() {
            self.play_time.pass(moment.date.saturating_sub(self.today));
        }
        self.today = moment.date;
        let mut update = Update {
            feedback: Feedback::new(self.texts()),
            state: self,
            moment,
            effects: Vec::new(),
            player_change: None,
        };
        // Before the action, so that a move made too late is not taken; after it, to hand the clock over. What another tab
        // has stored is newer than this tab's clock.
        if !matches!(action, Action::Refresh(_)) {
            update.keep_time();
        }
        update.apply(action);
        update.keep_time();
        update.save_changes(is_arrival);
        update.end()
    }
}

/// One action being reduced: the state, and what has come of the action so far.
pub(super) struct Update<'a> {
    pub state: &'a mut State,
    pub moment: Moment,
    pub feedback: Feedback,
    pub effects: Vec<Effect>,
    pub player_change: Option<PlayerChange>,
}

impl Update<'_> {
    pub fn apply(&mut self, action: Action) {
        match action {
            Action::Board(input) => match &mut self.state.editor {
                Some(editor) => editor.board.input(input, &mut self.feedback),
                None => self.apply(Action::Play(exercises::Action::Board(input))),
            },
            Action::Play(action) => self.play(action),
            Action::Open(task) => self.open_task(task),
            Action::OpenPlace(place) => self.open_place(place),
            Action::Again => self.start_again(),
            Action::Practise => self.practise(),
            Action::OpenLinked => self.open(self.state.session.link.own),
            Action::BackToGame => self.back_to_game(),
            Action::Choose(choice) => self.choose(choice),
            Action::CallComputer(child) => self.call_computer(child),
            Action::Random => self.take_die(),
            Action::Roll(levels) => self.roll_die(levels),
            Action::OpenDaily => self.open_task(Task::Daily(random::daily_start(self.moment.day))),
            Action::Restart if self.state.editor.is_some() => {}
            Action::Restart => self.restart_attempt(),
            Action::BringBack => self.bring_back(),
            Action::Next => self.go_next(),
            Action::Leave => self.leave(),
            Action::RestartCourse => self.restart_course(),
            Action::OpenEditor => self.open_editor(),
            Action::Editor(action) => {
                if let Some(editor) = &mut self.state.editor {
                    editor.reduce(action);
                }
            }
            Action::PlayEdited => self.play_edited(),
            Action::CloseEditor => self.state.editor = None,
            Action::Show(dialog) => self.show(Some(dialog)),
            Action::CloseDialog => self.show(None),
            Action::Set(setting) => self.set(setting),
            Action::Flip => self.state.is_flipped = !self.state.is_flipped,

            Action::SetProfile(profile) => self.set_profile(profile),
            Action::ChangePlayer(player_change) => self.change_player(player_change),
            Action::DismissNotices => self.dismiss_notices(),
            Action::Ready => self.greet(),

            Action::Tick => {}
            Action::Idle => self.wait_longer(),
            Action::Hidden(is_hidden) => self.state.is_hidden = is_hidden,

            Action::NeedsHeight(height) => self.post(Notice::Resize { height }),
            Action::Stored(true) => self.state.saving = Saving::Works,
            Action::Stored(false) => self.state.saving = Saving::Fails,
            Action::TakeOver(_) | Action::Refresh(_) if self.state.page.lms => {}
            Action::TakeOver(data) => self.take_over(*data),
            Action::Refresh(data) => self.refresh(*data),
            Action::Host(json) => self.obey(&json),
        }
        self.pass_on_events();
    }

    fn play(&mut self, action: exercises::Action) {
        let (is_on_board, had_ended) =
            (matches!(action, exercises::Action::Board(_)), self.state.attempt().has_ended());
        self.state.patience.has_pressed = true;
        self.state.session.attempt.act(action, &mut self.feedback);
        let is_childs_move = |event: &Event| match event {
            Event::Moved { .. } => is_on_board,
            other => matches!(other, Event::Placed | Event::Found),
        };
        if self.feedback.events.iter().any(is_childs_move) {
            self.state.session.note_move();
        }
        self.pass_on_events();
        if !had_ended {
            self.finish_if_ended();
        }
    }

    fn keep_time(&mut self) {
        let (is_watched, had_ended) = (self.state.is_watched(), self.state.attempt().has_ended());
        if let Some(race) = self.state.session.attempt.play.race_mut() {
            race.keep_time(self.moment.now, is_watched);
        }
        if !had_ended {
            self.finish_if_ended();
        }
    }

    /// Gives each thing that happened on the board its sound and its message.
    fn pass_on_events(&mut self) {
        for event in std::mem::take(&mut self.feedback.events) {
            self.state.patience.note(event);
            match event {
                Event::Moved { side, played, is_gain } => {
                    self.sound(if is_gain { Sound::Homecoming } else { Sound::Move });
                    self.post(Notice::moved(side, played));
                }
                Event::Placed => self.sound(Sound::Move),
                Event::Found => self.sound(Sound::Homecoming),
                Event::Advanced | Event::Wasted => {}
                Event::Refused => self.sound(Sound::Refusal),
                Event::Helped => self.post(Notice::Help),
                Event::Slipped(slip) if self.state.attempt().slips.contains(&slip) => {}
                Event::Slipped(slip) => self.state.session.attempt.slips.push(slip),
            }
        }
    }

    pub fn show(&mut self, dialog: Option<Dialog>) {
        if dialog == Some(Dialog::Send) {
            self.set_profile(self.state.roster.current());
        }
        self.state.dialog = dialog;
        self.state.patience = self.state.patience.afresh();
        match dialog {
            Some(Dialog::Map) => self.feedback.speak(self.state.texts().say(Phrase::Greeting)),
            Some(Dialog::Ladder) => self.feedback.speak(self.state.texts().say(Phrase::Climb)),
            Some(Dialog::Diploma) => {
                self.feedback.speak(self.state.texts().say(path::diploma_line(&self.state.results)))
            }
            _ => {}
        }
    }

    /// What the player picks now outranks what the address asked for.
    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Language(_) => self.state.page.language = None,
            Setting::Theme(_) => self.state.page.theme = None,
            _ => {}
        }
        self.state.utterance = None;
        self.state.settings.apply(setting.clone());
        self.store(Change::Setting(setting));
    }

    fn end(mut self) -> Vec<Effect> {
        self.effects.extend(self.player_change.map(Effect::ChangePlayer));
        if let Some(text) = self.feedback.announced() {
            self.state.announcement = Announcement { number: self.state.announcement.number + 1, text };
        }
        // Two children who race talk to each other.
        let is_taught = self.state.editor.is_none() && !self.state.is_match();
        let is_guides_dialog = |dialog| matches!(dialog, Dialog::Map | Dialog::Ladder | Dialog::Diploma);
        let has_voice = self.state.settings.sound && self.state.dialog.map_or(is_taught, is_guides_dialog);
        if let Some(words) = self.feedback.spoken().filter(|_| has_voice) {
            let number = self.state.utterance.as_ref().map_or(0, |last| last.number + 1);
            self.state.utterance = Some(Utterance { number, words });
        }
        self.effects
    }

    pub fn sound(&mut self, sound: Sound) {
        self.effects.extend(self.state.settings.sound.then_some(Effect::Play(sound)));
    }

    pub fn post(&mut self, notice: Notice) {
        self.effects
            .push(Effect::Post(notice.into_message(self.state.public_state(), || self.state.replay_query()).into()));
    }
}
