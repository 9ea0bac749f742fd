//! Going from one game or screen to another.

use super::{Choice, Dialog, Effect, Memory, Notice, Plan, Round, Screen, Start, State};
use crate::core::{Position, Side, Solutions, Unsolved, Variant, random};
use crate::lessons::Lesson;

/// The next random start. It is solved while the children play, so it is usually ready when they ask.
pub struct RandomStart {
    seed: u32,
    pub is_awaited: bool,
}

impl RandomStart {
    pub fn new(seed: u32) -> RandomStart {
        RandomStart { seed, is_awaited: false }
    }

    pub fn position(&self, known: &Solutions) -> Result<Position, Unsolved> {
        random::fair_start(self.seed, known)
    }
}

/// Where the button at the end of a game leads.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Next {
    Variant(Variant),
    Lesson(Lesson),
    Memory,
    Random,
    Again,
    /// The site's next game, or the closing screen where it names none.
    Onward,
}

impl State {
    pub fn next(&self) -> Next {
        match self.round.plan.start {
            Start::Variant(variant) => variant.next().map_or(Next::Onward, Next::Variant),
            Start::Lesson(lesson) => lesson.next().map_or(Next::Memory, Next::Lesson),
            Start::Random(_) => Next::Random,
            Start::Custom(_) => Next::Again,
        }
    }

    pub(super) fn go_next(&mut self, seed: u32, effects: &mut Vec<Effect>) {
        match self.next() {
            Next::Variant(variant) => self.begin_at(Start::Variant(variant), seed, effects),
            Next::Lesson(lesson) => self.begin_at(Start::Lesson(lesson), seed, effects),
            Next::Memory => self.begin_memory(None, effects),
            Next::Random => self.random.is_awaited = true,
            Next::Again => self.begin(self.round.plan, seed, effects),
            Next::Onward => {
                effects.push(Effect::Post(Notice::NextGame));
                self.dialog = self.page.next.is_none().then_some(Dialog::Closing);
            }
        }
    }

    pub(super) fn begin(&mut self, plan: Plan, seed: u32, effects: &mut Vec<Effect>) {
        let earlier = std::mem::replace(&mut self.round, Round::new(plan, seed));
        self.known.keep_only(plan.position());
        // An untouched game leaves the offer as it is, so a second press of Restart loses nothing.
        if earlier.is_touched() {
            self.replaced = earlier.game.is_in_progress().then_some(earlier);
        }
        self.random = RandomStart::new(seed);
        self.dismiss_problems();
        self.show(Screen::Game);
        self.announce_start();
        effects.push(Effect::Post(Notice::Start));
    }

    pub(super) fn begin_at(&mut self, start: Start, seed: u32, effects: &mut Vec<Effect>) {
        if self.dialog == Some(Dialog::Closing) {
            self.series = Default::default();
        }
        let mut plan = Plan { start, ..self.round.plan };
        // A race's clock has no place in a lesson, but one that a teacher's link set for the lessons stays.
        if matches!(start, Start::Lesson(_)) && !matches!(self.round.plan.start, Start::Lesson(_)) {
            plan.seconds = 0;
        }
        self.begin(plan, seed, effects);
    }

    pub(super) fn restart(&mut self, seed: u32, effects: &mut Vec<Effect>) {
        match &self.screen {
            Screen::Game => self.begin(self.round.plan, seed, effects),
            Screen::Memory(memory) => self.begin_memory(memory.only, effects),
            Screen::Editor(_) => {}
        }
    }

    pub(super) fn begin_memory(&mut self, only: Option<Side>, effects: &mut Vec<Effect>) {
        let memory = Memory::new(only);
        self.announce(memory.instruction(self.texts()));
        self.show(Screen::Memory(memory));
        effects.push(Effect::Post(Notice::Start));
    }

    pub(super) fn play_edited(&mut self, seed: u32, effects: &mut Vec<Effect>) {
        if let Screen::Editor(editor) = &self.screen
            && let Ok(plan) = editor.plan()
        {
            self.begin(plan, seed, effects);
        }
    }

    /// Hints are switched within the game. Any other choice starts it afresh, with the menu left open for the next.
    pub(super) fn choose(&mut self, choice: Choice, seed: u32, effects: &mut Vec<Effect>) {
        let mut plan = self.round.plan.with(choice);
        if let Choice::Mode(mode) = choice {
            if self.round.plan.mode_code() == mode.code() {
                plan = self.round.plan;
            } else if plan.start.position().lone_side().is_some() {
                plan.start = Plan::default().start;
            }
        }
        if matches!(choice, Choice::Hints(_)) || plan == self.round.plan {
            self.round.plan = plan;
            self.screen = Screen::Game;
        } else {
            let dialog = self.dialog;
            self.begin(plan, seed, effects);
            self.dialog = dialog;
        }
    }

    pub(super) fn bring_back(&mut self, effects: &mut Vec<Effect>) {
        let Some(round) = self.replaced.take() else { return };
        self.round = round;
        self.round.held = None;
        self.round.clock.stop();
        self.round.paused = self.round.plan.seconds > 0 && self.round.game.is_in_progress();
        self.show(Screen::Game);
        self.announce(self.texts().news.brought_back.into());
        effects.push(Effect::Post(Notice::Start));
    }

    pub(super) fn dismiss_problems(&mut self) {
        (self.problems, self.storage_set_aside) = Default::default();
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.dialog, self.remark) = (screen, None, None);
    }

    /// The options that open what is on the screen for somebody else. `None` while the editor's board is unplayable.
    pub fn shared_query(&self) -> Option<String> {
        let query = match &self.screen {
            Screen::Game if self.dialog == Some(Dialog::Homework) => self.round.query(),
            Screen::Game => self.round.plan.query(),
            Screen::Editor(editor) => editor.plan().ok()?.query(),
            Screen::Memory(memory) => {
                format!("mode=memory{}", memory.only.map(|side| format!("&side={}", side.code())).unwrap_or_default())
            }
        };
        let is_default = self.language() == crate::i18n::Language::DEFAULT;
        Some(if is_default { query } else { format!("{query}&lang={}", self.language().code()) })
    }
}
