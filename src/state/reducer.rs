//! The one reducer. It hands each action to the part of the state that owns it, then draws the consequences.

use super::record::Help;
use super::saved::{Change, SavedGame, SavedRound};
use super::{
    Action, Editor, Effect, Event, Input, MemoryAction, Moment, Plan, Review, Round, Screen, Setting, Start, State,
};
use crate::core::BySide;

/// Past this many, adding a solution would begin to cost more in a long game than in a short one.
const MOST_SOLUTIONS: usize = 2000;

impl State {
    pub fn reduce(&mut self, action: Action, moment: Moment) -> Vec<Effect> {
        let mut effects = Vec::new();
        let (progress, hint) = (Progress::of(&self.round), self.round.hint(&self.known));

        // Before the action, so that a move made too late is not taken; after it, to hand the clock over.
        self.round.keep_time(moment.now, self.is_watched());
        self.apply(action, moment, &mut effects);
        if let Some(Ok(position)) = self.random.is_awaited.then(|| self.random.position(&self.known)) {
            self.begin_at(Start::Random(position), moment.seed, &mut effects);
        }
        self.round.keep_time(moment.now, self.is_watched());

        if self.round.hint(&self.known) != hint {
            self.announce_hint();
        }
        self.report_finish(&mut effects);
        if Progress::of(&self.round) != progress && !self.round.is_replay {
            effects.push(Effect::Store(Change::Game(self.saved_game())));
        }
        effects.retain(|effect| self.permits(effect));
        effects
    }

    pub(super) fn apply(&mut self, action: Action, moment: Moment, effects: &mut Vec<Effect>) {
        let seed = moment.seed;
        match action {
            Action::Board(input) => self.input(input, effects),
            Action::Play(action) => {
                if let Some(event) = self.round.act(action, &self.known) {
                    self.respond(event, effects);
                }
            }
            Action::Review(action) => {
                self.round.review = Review::reduce(self.round.review.take(), action, &self.round.game, &self.known);
                (self.round.held, self.remark) = (None, None);
            }
            Action::Memory(MemoryAction::Begin(only)) => self.begin_memory(only, effects),
            Action::Memory(MemoryAction::Check) => self.check_memory(effects),
            Action::Editor(action) => {
                if let Screen::Editor(editor) = &mut self.screen {
                    editor.reduce(action);
                }
            }
            Action::Begin(start) => self.begin_at(start, seed, effects),
            Action::Choose(choice) => self.choose(choice, seed, effects),
            Action::Random => self.random.is_awaited = true,
            Action::Restart => self.restart(seed, effects),
            Action::BringBack => self.bring_back(effects),
            Action::Next => self.go_next(seed, effects),
            Action::OpenEditor if matches!(self.screen, Screen::Editor(_)) => self.dialog = None,
            Action::OpenEditor => self.show(Screen::Editor(Editor::new(self.round.plan))),
            Action::PlayEdited => self.play_edited(seed, effects),
            Action::BackToGame => self.show(Screen::Game),
            Action::Show(dialog) => self.dialog = dialog,
            Action::Set(setting) => self.set(setting, effects),
            Action::Flip => self.flipped = !self.flipped,
            Action::NewPlayer => {
                effects.push(Effect::Store(Change::NewPlayer));
                self.begin(Plan::default(), seed, effects);
                (self.results, self.series, self.replaced) = Default::default();
            }
            Action::DismissProblems => self.dismiss_problems(),
            Action::Tick => {}
            Action::Hidden(hidden) => self.hidden = hidden,
            Action::Printing(printing) => self.printing = printing,
            Action::Solved(army, way) => self.known.add(army, &way),
            Action::ResultsChanged(results) if !self.page.lms => self.results = results,
            Action::ResultsChanged(_) => {}
            Action::Host(json) => self.obey(&json, moment, effects),
        }
    }

    fn input(&mut self, input: Input, effects: &mut Vec<Effect>) {
        let event = match &mut self.screen {
            Screen::Game if self.round.review.is_some() => None,
            Screen::Game => self.round.input(input),
            Screen::Memory(memory) if memory.stars().is_some() => None,
            Screen::Memory(memory) => memory.board.input(input),
            // A teacher needs no telling to take a piece first.
            Screen::Editor(editor) => editor.board.input(input).filter(|event| !matches!(event, Event::Refused(_))),
        };
        if let Some(Event::Moved(..)) = event {
            self.replaced = None;
            if self.known.size() > MOST_SOLUTIONS {
                self.known.keep_only(self.round.game.start());
            }
        }
        match event {
            Some(event) => self.respond(event, effects),
            None if matches!(input, Input::Take(_)) => self.remark = None,
            None => {}
        }
    }

    /// What the player picks now outranks what the address asked for.
    fn set(&mut self, setting: Setting, effects: &mut Vec<Effect>) {
        match setting {
            Setting::Language(_) => self.page.language = None,
            Setting::Theme(_) => self.page.theme = None,
            _ => {}
        }
        self.settings.apply(setting.clone());
        effects.push(Effect::Store(Change::Setting(setting)));
    }

    fn saved_game(&self) -> SavedGame {
        let own_rounds = std::iter::once(&self.round).chain(&self.replaced).filter(|round| !round.is_replay);
        SavedGame {
            link: self.link.clone(),
            rounds: own_rounds.map(SavedRound::of).collect(),
            series: self.series.clone(),
        }
    }

    fn permits(&self, effect: &Effect) -> bool {
        match effect {
            Effect::Play(_) => self.settings.sound,
            Effect::Store(change) => !self.page.lms || matches!(change, Change::Setting(_)),
            Effect::Post(_) => true,
        }
    }
}

/// The part of a round whose change is worth saving.
#[derive(PartialEq)]
struct Progress {
    plan: Plan,
    moves: usize,
    help: BySide<Help>,
    timed_seconds: Option<u32>,
    is_reported: bool,
}

impl Progress {
    fn of(round: &Round) -> Progress {
        Progress {
            plan: round.plan,
            moves: round.game.moves().len(),
            help: round.help,
            timed_seconds: (round.plan.seconds > 0).then(|| round.clock.seconds_played()),
            is_reported: round.is_reported,
        }
    }
}
