//! Reads options, from the address or from a host's `load`. A bad one becomes a `Problem` and its default is used.

use super::problem::Expected;
use super::record::{self, Record};
use super::{Mode, Plan, Problem, Start, Theme};
use crate::core::{Level, Position, Side, Variant};
use crate::i18n::Language;
use crate::lessons::Lesson;

const LONGEST_OPTION: usize = 8 * 1024;
const MOST_SECONDS: usize = 3600;

pub struct Options {
    pub plan: Plan,
    pub opening: Opening,
    /// Whether `side` was given, which narrows the memory test to that side.
    pub names_side: bool,
    /// Whether any option says what to play.
    pub names_game: bool,
    pub page: Page,
    pub problems: Vec<Problem>,
}

pub enum Opening {
    Game,
    Replay(Record),
    Memory,
    Editor,
}

/// The options that outlast a game.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub embed: bool,
    /// A learning platform keeps the progress, and the game's own address is private to it.
    pub lms: bool,
    /// Whoever set `hints=0` decided, so the menu doesn't offer them.
    pub forbids_hints: bool,
    pub next: Option<String>,
    pub audience: Audience,
    pub language: Option<Language>,
    pub theme: Option<Theme>,
}

/// The host origins that messages go to and are taken from.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Audience {
    #[default]
    Anyone,
    Only(String),
    /// `origin` could not be read. Whoever set it wanted a limit, so a typing slip must not lift it.
    Nobody,
}

impl Audience {
    pub fn includes(&self, origin: &str) -> bool {
        self.target().is_some_and(|target| target == "*" || target == origin)
    }

    /// The target origin to post to, if there is one.
    pub fn target(&self) -> Option<&str> {
        match self {
            Audience::Anyone => Some("*"),
            Audience::Only(origin) => Some(origin),
            Audience::Nobody => None,
        }
    }
}

impl Options {
    pub fn from_query(query: &str) -> Options {
        let query = query.split('#').next().unwrap_or_default().trim_start_matches('?');
        let pairs = form_urlencoded::parse(query.as_bytes()).map(|(name, value)| (name.into(), value.into()));
        Options::read(pairs.collect(), &Page::default())
    }

    /// What the pairs don't name about the page is taken from `kept`.
    pub fn read(pairs: Vec<(String, String)>, kept: &Page) -> Options {
        let mut reader = Reader { pairs, problems: Vec::new() };
        let mode = reader.word("mode", &["duel", "solo", "computer", "lesson", "memory", "editor"]);
        let side = reader.word("side", &["white", "black"]);
        let side = Side::BOTH.into_iter().find(|known| Some(known.code()) == side);
        let usual = Plan::default();
        let plan = Plan {
            start: reader.start(mode),
            mode: Mode::ALL.into_iter().find(|known| Some(known.code()) == mode).unwrap_or(usual.mode),
            side: side.unwrap_or(usual.side),
            level: reader.number("level", 1, 3).map_or(usual.level, |level| Level::ALL[level - 1]),
            seconds: reader.number("time", 0, MOST_SECONDS).unwrap_or(0) as u32,
            hints: reader.switch("hints"),
        };
        let opening = match mode {
            Some("memory") => Opening::Memory,
            Some("editor") => Opening::Editor,
            _ => reader.record(&plan).map_or(Opening::Game, Opening::Replay),
        };
        let game_options = ["mode", "variant", "fen", "lesson", "side", "level", "time", "hints", "moves"];
        let names_game = game_options.iter().any(|name| reader.given(name).is_some());
        let page = reader.page(kept, plan.hints == Some(false));
        Options { plan, opening, names_side: side.is_some(), names_game, page, problems: reader.problems }
    }
}

struct Reader {
    pairs: Vec<(String, String)>,
    problems: Vec<Problem>,
}

impl Reader {
    fn start(&mut self, mode: Option<&str>) -> Start {
        let variant = self.number("variant", 1, Variant::COUNT).and_then(Variant::numbered);
        let lesson = self.number("lesson", 1, Lesson::COUNT).and_then(Lesson::numbered);
        let fen = self.text("fen").map(|fen| Position::from_fen(&fen).map_err(Problem::BadPosition));
        let custom = fen.and_then(|read| self.keep(read));
        if mode == Some("lesson") || (lesson.is_some() && !matches!(mode, Some("duel" | "computer"))) {
            Start::Lesson(lesson.unwrap_or_else(Lesson::first))
        } else {
            custom.map_or(Start::Variant(variant.unwrap_or_else(Variant::first)), Start::Custom)
        }
    }

    fn record(&mut self, plan: &Plan) -> Option<Record> {
        let help = self.parsed("help", Expected::HelpCounts, &record::read_help).unwrap_or_default();
        let on_time = self.word("ended", &["moves", "time"]) == Some("time");
        let moves = self.text("moves")?;
        self.keep(Record::read(plan, &moves, record::MOST_MOVES, help, on_time))
    }

    fn page(&mut self, kept: &Page, forbids_hints: bool) -> Page {
        let theme = self.word("theme", &["auto", "light", "dark"]);
        let audience = match self.parsed("origin", Expected::Address, &origin_of) {
            Some(origin) => Audience::Only(origin),
            None if self.given("origin").is_some() => Audience::Nobody,
            None => kept.audience.clone(),
        };
        let keeps_next = self.find("next").is_none();
        Page {
            embed: self.switch("embed").unwrap_or(kept.embed),
            lms: self.switch("lms").unwrap_or(kept.lms),
            next: self.parsed("next", Expected::Address, &link_target).or(kept.next.clone().filter(|_| keeps_next)),
            forbids_hints,
            audience,
            language: self.parsed("lang", Expected::Language, &Language::from_code).or(kept.language),
            theme: Theme::ALL.into_iter().find(|known| Some(known.code()) == theme).or(kept.theme),
        }
    }

    /// The last value under this name. `amp;` is what an editor that escapes `&` twice leaves in front of a name.
    fn find(&self, name: &str) -> Option<&str> {
        let is_named = |given: &str| given.strip_prefix("amp;").unwrap_or(given).trim().eq_ignore_ascii_case(name);
        self.pairs.iter().rfind(|(given, _)| is_named(given)).map(|(_, value)| value.trim())
    }

    /// An empty value, as a site's template leaves, counts as none.
    fn given(&self, name: &str) -> Option<&str> {
        self.find(name).filter(|value| !value.is_empty())
    }

    fn text(&mut self, name: &'static str) -> Option<String> {
        let value = self.given(name)?;
        self.keep(if value.len() > LONGEST_OPTION { Err(Problem::TooLong(name)) } else { Ok(value.into()) })
    }

    fn parsed<T>(&mut self, name: &'static str, expected: Expected, parse: &dyn Fn(&str) -> Option<T>) -> Option<T> {
        let value = self.text(name)?;
        self.keep(parse(&value).ok_or(Problem::BadValue { name, value, expected }))
    }

    fn number(&mut self, name: &'static str, least: usize, most: usize) -> Option<usize> {
        let in_range = |text: &str| text.parse().ok().filter(|number| (least..=most).contains(number));
        self.parsed(name, Expected::Number(least, most), &in_range)
    }

    fn word(&mut self, name: &'static str, words: &'static [&'static str]) -> Option<&'static str> {
        self.parsed(name, Expected::OneOf(words), &|text| {
            words.iter().copied().find(|it| it.eq_ignore_ascii_case(text))
        })
    }

    fn switch(&mut self, name: &'static str) -> Option<bool> {
        self.word(name, &["0", "1", "false", "true"]).map(|word| matches!(word, "1" | "true"))
    }

    fn keep<T>(&mut self, read: Result<T, Problem>) -> Option<T> {
        read.map_err(|problem| self.problems.push(problem)).ok()
    }
}

/// An http(s) or relative address. Browsers skip control characters inside a scheme, so those are refused too.
fn link_target(text: &str) -> Option<String> {
    let has_scheme = text.split(['/', '?', '#']).next().is_some_and(|head| head.contains(':'));
    let is_plain = !text.bytes().any(|byte| byte.is_ascii_control());
    (is_plain && (!has_scheme || origin_of(text).is_some())).then(|| text.into())
}

/// The origin of an http(s) address, as a browser spells it.
pub fn origin_of(address: &str) -> Option<String> {
    let address = address.to_ascii_lowercase();
    let (scheme, default_port) =
        [("http://", ":80"), ("https://", ":443")].into_iter().find(|it| address.starts_with(it.0))?;
    let host = address[scheme.len()..].split(['/', '?', '#']).next()?;
    let host = host.strip_suffix(default_port).unwrap_or(host);
    let is_host_letter = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii() || b"-._:[]".contains(&byte);
    (!host.is_empty() && host.bytes().all(is_host_letter)).then(|| format!("{scheme}{host}"))
}
