//! Reads options, from the address or from a host's `load`. A bad one becomes a `Problem` and its default is used.

use super::address::{link_target, origin_of};
use super::reader::Reader;
use super::{Audience, Expected, Mode, Page, Problem};
use crate::app::Theme;
use crate::core::{Level, Position, Side};
use crate::course::{Assignment, Lesson, Task, Variant};
use crate::exercises::{Help, MOST_MOVES, Players, Record, RecordError, Terms};
use crate::host::Reason;
use crate::i18n::Language;
use strum::IntoEnumIterator;

const MOST_SECONDS: usize = 3600;
const GAME_OPTIONS: [&str; 9] = ["mode", "variant", "fen", "lesson", "side", "level", "time", "hints", "moves"];

pub struct Options {
    pub assignment: Assignment,
    pub opening: Opening,
    /// Whether any option says what to play.
    pub names_game: bool,
    pub page: Page,
    pub problems: Vec<Problem>,
}

pub enum Opening {
    Play,
    Replay(Record),
    Editor,
}

impl Options {
    pub fn from_query(query: &str) -> Options {
        let query = query.split('#').next().unwrap_or_default().trim_start_matches('?');
        Options::read(form_urlencoded::parse(query.as_bytes()).into_owned().collect(), &Page::default())
    }

    /// What the pairs don't name about the page is taken from `kept`.
    pub fn read(pairs: Vec<(String, String)>, kept: &Page) -> Options {
        let mut reader = Reader::new(pairs);
        let (mode, side) = (reader.one_of("mode", Mode::all()), reader.one_of("side", Side::iter()));
        let assignment = Assignment { task: task(&mut reader, mode, side), terms: terms(&mut reader, mode, side) };
        let opening = match assignment.seating() {
            _ if mode == Some(Mode::Editor) => Opening::Editor,
            Some(seating) => record(&mut reader, seating.position).map_or(Opening::Play, Opening::Replay),
            None => Opening::Play,
        };
        let names_game = GAME_OPTIONS.iter().any(|name| reader.given(name).is_some());
        let page = Page { forbids_hints: assignment.terms.hints == Some(false), ..page(&mut reader, kept) };
        Options { assignment, opening, names_game, page, problems: reader.problems }
    }
}

fn task(reader: &mut Reader, mode: Option<Mode>, side: Option<Side>) -> Task {
    let variant = reader.number("variant", 1, Variant::COUNT).and_then(Variant::numbered);
    let lesson = reader.number("lesson", 1, Lesson::COUNT).and_then(Lesson::numbered);
    let position = reader.text("fen").and_then(|fen| reader.keep(fen.parse().map_err(Problem::BadPosition)));
    let start = position.map(Task::Position).or(variant.map(Task::Variant)).unwrap_or_default();
    match mode {
        Some(Mode::Own(name)) => Task::Own { name, side },
        Some(Mode::Lesson) => Task::Lesson(lesson.unwrap_or(Lesson::FIRST)),
        Some(Mode::Game(Players::Duel | Players::Computer)) => start,
        _ => lesson.map_or(start, Task::Lesson),
    }
}

fn terms(reader: &mut Reader, mode: Option<Mode>, side: Option<Side>) -> Terms {
    let level = reader.number("level", 1, Level::iter().len()).and_then(|number| Level::from_repr(number as u8));
    Terms {
        players: if let Some(Mode::Game(players)) = mode { players } else { Players::default() },
        side: side.unwrap_or_default(),
        level: level.unwrap_or_default(),
        seconds: reader.number("time", 0, MOST_SECONDS).unwrap_or(0) as u32,
        hints: reader.switch("hints"),
    }
}

fn record(reader: &mut Reader, start: Position) -> Option<Record> {
    let help = reader.parsed("help", Expected::HelpCounts, Help::read).unwrap_or_default();
    let on_time = reader.one_of("ended", Reason::iter()) == Some(Reason::Time);
    let replayed = Record::read_moves(&reader.text("moves")?).and_then(|moves| match moves.len() {
        ..=MOST_MOVES => Record::replay(start, &moves, help, on_time),
        _ => Err(RecordError::TooLong),
    });
    reader.keep(replayed.map_err(Problem::BadMoves))
}

fn page(reader: &mut Reader, kept: &Page) -> Page {
    let audience = match reader.parsed("origin", Expected::Address, origin_of) {
        Some(origin) => Audience::Only(origin),
        None if reader.given("origin").is_some() => Audience::Nobody,
        None => kept.audience.clone(),
    };
    let kept_next = kept.next.clone().filter(|_| reader.find("next").is_none());
    let languages = Expected::OneOf(Language::all().map(String::from).collect());
    Page {
        embed: reader.switch("embed").unwrap_or(kept.embed),
        lms: reader.switch("lms").unwrap_or(kept.lms),
        forbids_hints: kept.forbids_hints,
        next: reader.parsed("next", Expected::Address, link_target).or(kept_next),
        audience,
        language: reader.parsed("lang", languages, Language::from_code).or(kept.language),
        theme: reader.one_of("theme", Theme::iter()).or(kept.theme),
    }
}
