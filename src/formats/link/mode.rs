//! The `mode` option, which the page and its messages also report.

use crate::course::Task;
use crate::exercises;
use crate::model::Players;
use derive_more::Display;
use strum::IntoEnumIterator;

#[derive(Clone, Copy, Debug, PartialEq, Display)]
pub enum Mode {
    Game(Players),
    #[display("lesson")]
    Lesson,
    /// The map, or what is opened from it.
    #[display("path")]
    Path,
    #[display("ladder")]
    Ladder,
    #[display("daily")]
    Daily,
    #[display("challenge")]
    Challenge,
    /// Holds the name of an exercise's own task, like `memory`.
    Own(&'static str),
    #[display("editor")]
    Editor,
}

impl Mode {
    pub fn all() -> impl Iterator<Item = Mode> {
        let own = exercises::own_tasks().map(|own| Mode::Own(own.name));
        Players::iter()
            .map(Mode::Game)
            .chain([Mode::Lesson, Mode::Path, Mode::Ladder, Mode::Daily, Mode::Challenge])
            .chain(own)
            .chain([Mode::Editor])
    }

    pub fn of(task: Task, players: Players) -> Mode {
        match task {
            Task::Lesson(_) => Mode::Lesson,
            Task::Step(_) | Task::Practice(_) => Mode::Path,
            Task::Rung(_) => Mode::Ladder,
            Task::Daily(_) => Mode::Daily,
            Task::Challenge(_) => Mode::Challenge,
            Task::Own { name, .. } => Mode::Own(name),
            Task::Variant(_) | Task::Position(_) | Task::Random(_) => Mode::Game(players),
        }
    }
}
