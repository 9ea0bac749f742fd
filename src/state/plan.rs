//! How a game is set up. Every way to play is a plan for the same game.

use crate::core::{Level, Position, Side, Variant};
use crate::lessons::Lesson;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plan {
    pub start: Start,
    /// The mode asked for. A start with work for one side only is played solo, whatever this says.
    pub mode: Mode,
    pub side: Side,
    pub level: Level,
    /// Each side's time, or 0 for no clock.
    pub seconds: u32,
    /// `None` leaves it to the mode.
    pub hints: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Start {
    Variant(Variant),
    Lesson(Lesson),
    Random(Position),
    Custom(Position),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Duel,
    Solo,
    Computer,
}

/// A change to one part of a plan.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Mode(Mode),
    Side(Side),
    Level(Level),
    Seconds(u32),
    Hints(bool),
}

impl Mode {
    pub const ALL: [Mode; 3] = [Mode::Duel, Mode::Solo, Mode::Computer];

    pub fn code(self) -> &'static str {
        ["duel", "solo", "computer"][self as usize]
    }
}

impl Start {
    pub fn position(self) -> Position {
        match self {
            Start::Variant(variant) => variant.position(),
            Start::Lesson(lesson) => lesson.position(),
            Start::Random(position) | Start::Custom(position) => position,
        }
    }

    /// The value of `data-variant`.
    pub fn code(self) -> String {
        if let Start::Variant(variant) = self { variant.number().to_string() } else { "custom".into() }
    }

    /// The name under which its best result is kept, for a start that can be played again.
    pub fn result_name(self) -> Option<String> {
        match self {
            Start::Variant(variant) => Some(format!("variant-{}", variant.number())),
            Start::Lesson(lesson) => Some(format!("lesson-{}", lesson.number())),
            Start::Random(_) | Start::Custom(_) => None,
        }
    }
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            start: Start::Variant(Variant::first()),
            mode: Mode::Duel,
            side: Side::White,
            level: Level::Beginner,
            seconds: 0,
            hints: None,
        }
    }
}

impl Plan {
    pub fn with(mut self, choice: Choice) -> Plan {
        match choice {
            Choice::Mode(mode) => self.mode = mode,
            Choice::Side(side) => self.side = side,
            Choice::Level(level) => self.level = level,
            Choice::Seconds(seconds) => self.seconds = seconds,
            Choice::Hints(allowed) => self.hints = (allowed != self.child().is_some()).then_some(allowed),
        }
        self
    }

    /// The mode that is played.
    pub fn played_mode(&self) -> Mode {
        if self.start.position().lone_side().is_some() { Mode::Solo } else { self.mode }
    }

    /// The mode's name in messages.
    pub fn mode_code(&self) -> &'static str {
        if matches!(self.start, Start::Lesson(_)) { "lesson" } else { self.played_mode().code() }
    }

    /// The side of the one child who plays; `None` when two do. It is always a side with work to do.
    pub fn child(&self) -> Option<Side> {
        let is_idle = self.start.position().armies[self.side].is_home();
        (self.played_mode() != Mode::Duel).then_some(if is_idle { self.side.other() } else { self.side })
    }

    pub fn computer(&self) -> Option<Side> {
        self.child().filter(|_| self.played_mode() == Mode::Computer).map(Side::other)
    }

    pub fn allows_help(&self) -> bool {
        self.hints.unwrap_or(self.child().is_some())
    }

    /// The pieces on the board when the game begins.
    pub fn position(&self) -> Position {
        match self.child() {
            Some(side) if self.played_mode() == Mode::Solo => self.start.position().only(side),
            _ => self.start.position(),
        }
    }

    /// The options that open this plan, with defaults left out.
    pub fn query(&self) -> String {
        let mut query = match self.start {
            Start::Variant(variant) => format!("variant={}", variant.number()),
            Start::Lesson(lesson) => format!("mode=lesson&lesson={}", lesson.number()),
            Start::Random(position) | Start::Custom(position) => format!("fen={}", position.fen()),
        };
        if self.mode != Mode::Duel && !matches!(self.start, Start::Lesson(_)) {
            query += &format!("&mode={}&side={}", self.mode.code(), self.side.code());
        }
        if self.played_mode() == Mode::Computer {
            query += &format!("&level={}", self.level as usize);
        }
        if self.seconds > 0 {
            query += &format!("&time={}", self.seconds);
        }
        if let Some(allowed) = self.hints {
            query += if allowed { "&hints=1" } else { "&hints=0" };
        }
        query
    }
}
