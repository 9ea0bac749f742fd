//! A task is an exercise with its spec, under an id that never changes.

use super::path::{Drill, Step};
use super::{Rung, Variant};
use crate::core::{BySide, Position, Side};
use crate::exercises::{self, OwnTask, Spec, race, setup};
use crate::i18n::Texts;
use crate::model::{Challenge, Chapter, Help, Line, Record, Rival, limits};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    Variant(Variant),
    Step(Step),
    /// A step that was named by its lesson's number. It has the same slot and result, but a link can carry its moves, and
    /// Next leads on by number.
    Lesson(Step),
    Practice(Drill),
    /// From a link, a host or the editor.
    Position(Position),
    Random(Position),
    /// The start of one calendar day.
    Daily(Position),
    Rung(Rung),
    Challenge(Challenge),
    /// One that an exercise brings along, for one side or for both.
    Own {
        name: &'static str,
        side: Option<Side>,
    },
}

impl Default for Task {
    fn default() -> Task {
        Task::Variant(Variant::FIRST)
    }
}

impl Task {
    pub fn memory(side: Option<Side>) -> Task {
        Task::Own { name: setup::memory::MEMORY_TEST, side }
    }

    pub fn lesson(number: usize) -> Option<Task> {
        Step::of_lesson(number).map(Task::Lesson)
    }

    /// Reads an id exactly as it is written.
    pub fn from_id(id: &str) -> Option<Task> {
        match id.split_once('-') {
            Some(("variant", number)) => Variant::numbered(number.parse().ok()?).map(Task::Variant),
            Some(("lesson", number)) => Task::lesson(number.parse().ok()?),
            Some(("rung", number)) => Rung::numbered(number.parse().ok()?).map(Task::Rung),
            Some(("challenge", parts)) => read_challenge(parts).map(Task::Challenge),
            Some(("practice", _)) => Drill::parse(id).map(Task::Practice),
            _ if id.contains('/') => id.parse().ok().map(Task::Position),
            _ => {
                let step = Step::from_id(id).map(Task::Step);
                step.or_else(|| Task::own().find(|task| task.to_string() == id))
            }
        }
    }

    fn own() -> impl Iterator<Item = Task> {
        let own = |side| exercises::own_tasks().map(move |OwnTask { name, .. }| Task::Own { name, side });
        [None, Some(Side::White), Some(Side::Black)].into_iter().flat_map(own)
    }

    /// The same match for two children, or for one who has that side against the computer. `None` for a task that no
    /// exercise brings along as a match.
    pub fn seated(self, child: Option<Side>) -> Option<Task> {
        let Task::Own { name, .. } = self else { return None };
        own_task(name).is_match.then_some(Task::Own { name, side: child })
    }

    /// Every task whose id is a name, and not a position.
    pub fn named() -> impl Iterator<Item = Task> {
        let lessons = (1..=limits::LESSONS).filter_map(Task::lesson);
        Variant::all()
            .map(Task::Variant)
            .chain(lessons)
            .chain(Step::known().map(Task::Step))
            .chain(Task::own())
            .chain(Rung::all().map(Task::Rung))
    }

    pub fn spec(self) -> Spec {
        let race =
            |position| Spec::Race(race::Spec { position, shows_ghosts: false, shows_way: false, rival: self.rival() });
        match self {
            Task::Variant(variant) => race(variant.position()),
            Task::Step(step) | Task::Lesson(step) => step.spec(),
            Task::Practice(drill) => drill.spec(),
            Task::Position(position) | Task::Random(position) | Task::Daily(position) => race(position),
            Task::Rung(rung) => race(rung.position()),
            Task::Challenge(challenge) => race(challenge.start),
            Task::Own { name, side } => (own_task(name).spec)(side),
        }
    }

    fn rival(self) -> Option<Rival> {
        match self {
            Task::Rung(rung) => rung.opponent().map(Rival::Opponent),
            Task::Challenge(challenge) => Some(Rival::Friend(challenge)),
            _ => None,
        }
    }

    /// The side of the one child who plays it, for a race that leaves no choice of players.
    pub fn fixed_side(self) -> Option<Side> {
        match self {
            Task::Rung(_) => Some(Side::White),
            Task::Challenge(challenge) => Some(challenge.side.other()),
            _ => None,
        }
    }

    /// Where the pieces start, for a race that is no step of the path.
    pub fn position(self) -> Option<Position> {
        match self {
            Task::Variant(variant) => Some(variant.position()),
            Task::Lesson(step) => step.activity().position(),
            Task::Position(position) | Task::Random(position) | Task::Daily(position) => Some(position),
            Task::Rung(rung) => Some(rung.position()),
            Task::Challenge(challenge) => Some(challenge.start),
            Task::Step(_) | Task::Practice(_) | Task::Own { .. } => None,
        }
    }

    /// As `position`, without reading one.
    pub fn has_position(self) -> bool {
        !matches!(self, Task::Step(_) | Task::Practice(_) | Task::Own { .. })
    }

    /// Whether it is made for a child alone: it has few controls, and the guide's hand and voice.
    pub fn is_guided(self) -> bool {
        matches!(self, Task::Lesson(_)) || self.is_on_path()
    }

    pub fn is_on_path(self) -> bool {
        matches!(self, Task::Step(_) | Task::Practice(_))
    }

    pub fn step(self) -> Option<Step> {
        if let Task::Step(step) = self { Some(step) } else { None }
    }

    pub fn chapter(self) -> Option<Chapter> {
        if let Task::Step(step) | Task::Lesson(step) = self { step.chapter() } else { None }
    }

    pub fn lesson_number(self) -> Option<usize> {
        if let Task::Lesson(step) = self { step.activity().lesson() } else { None }
    }

    /// What its result is kept under.
    pub fn result_id(self) -> String {
        match self {
            Task::Step(step) | Task::Lesson(step) => step.id().into(),
            Task::Practice(drill) => Drill::result_id(drill.subject),
            _ => self.to_string(),
        }
    }

    /// What a button that leads to it says.
    pub fn name(self, texts: &Texts) -> String {
        match self {
            Task::Variant(variant) => (texts.course.variant)(variant.number()),
            Task::Lesson(_) => (texts.course.lesson)(self.lesson_number().unwrap_or_default()),
            Task::Step(step) => step.name(texts),
            Task::Practice(drill) => drill.name(texts),
            Task::Position(_) => texts.course.linked.into(),
            Task::Random(_) => texts.course.random.into(),
            Task::Daily(_) => texts.ladder.daily.into(),
            Task::Rung(rung) => (texts.ladder.rung)(rung.number()),
            Task::Challenge(_) => texts.ladder.challenge.into(),
            Task::Own { name, side } => {
                let label = (own_task(name).label)(texts);
                side.map_or(label.into(), |side| format!("{label} · {}", texts.chess.sides[side]))
            }
        }
    }

    /// What it is about, where there is more to say than that it is a position.
    pub fn topic(self, texts: &Texts) -> Option<String> {
        match self.lesson_number() {
            Some(number) => Some(texts.lessons[number - 1].title.into()),
            None => self.is_named().then(|| self.name(texts)),
        }
    }

    /// Its own sentence, if it has one.
    pub fn brief(self) -> Option<Line> {
        match self {
            Task::Step(step) | Task::Lesson(step) => step.brief(),
            Task::Practice(drill) => drill.brief(),
            _ => None,
        }
    }

    /// Whether a player can come back to it, so that a best result is worth keeping.
    pub fn is_named(self) -> bool {
        !matches!(self, Task::Position(_) | Task::Random(_) | Task::Daily(_) | Task::Challenge(_))
    }
}

fn own_task(name: &str) -> OwnTask {
    exercises::own_tasks().find(|own| own.name == name).expect("the name is an exercise's")
}

fn read_challenge(parts: &str) -> Option<Challenge> {
    let mut parts = parts.split(' ');
    Challenge::new(
        parts.next()?.parse().ok()?,
        &Record::read_moves(parts.next()?).ok()?,
        Help::read(parts.next()?)?.white,
    )
}

/// The task's id.
impl fmt::Display for Task {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Task::Variant(variant) => write!(out, "variant-{}", variant.number()),
            Task::Lesson(_) => write!(out, "lesson-{}", self.lesson_number().unwrap_or_default()),
            Task::Step(step) => step.fmt(out),
            Task::Practice(drill) => drill.fmt(out),
            Task::Position(position) | Task::Random(position) | Task::Daily(position) => position.fmt(out),
            Task::Rung(rung) => write!(out, "rung-{}", rung.number()),
            Task::Challenge(it) => write!(
                out,
                "challenge-{} {} {}",
                it.start,
                Record::write_moves(&it.moves()),
                Help::write(BySide::from_fn(|_| it.help))
            ),
            Task::Own { name, side: None } => out.write_str(name),
            Task::Own { name, side: Some(side) } => write!(out, "{name}-{side}"),
        }
    }
}
