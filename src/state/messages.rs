//! The messages between the game and the page that embeds it.

use super::{Audience, Problem, Screen, State};
use crate::core::{BySide, Outcome, Setup, Side};
use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The `source` of the game's messages and the `target` of the host's.
pub const NAME: &str = "pozitia-initiala";
const VERSION: u8 = 1;
pub const LARGEST_MESSAGE: usize = 64 * 1024;

/// What the game tells its host. `record` holds the options that open the game so far as a replay.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    Ready,
    Start,
    Move { side: &'static str, from: String, to: String, record: String },
    Help { record: String },
    Finish { par: BySide<usize>, stars: Option<u8>, assisted: bool, seconds: u32, record: String },
    NextGame,
    Resize { height: u32 },
    State,
    Error { code: &'static str, message: String },
}

#[derive(Serialize)]
struct Envelope<'a> {
    source: &'static str,
    version: u8,
    #[serde(flatten)]
    notice: &'a Notice,
    state: Snapshot,
}

/// The values that the page shows in its attributes.
#[derive(Debug, Serialize)]
pub struct Snapshot {
    pub start: String,
    pub fen: String,
    pub variant: String,
    pub mode: &'static str,
    pub turn: &'static str,
    pub result: &'static str,
    pub reason: Option<&'static str>,
    pub moves: BySide<usize>,
    pub home: BySide<usize>,
}

#[derive(Debug, PartialEq)]
pub enum Command {
    Load(Vec<(String, String)>),
    Restart,
    Pause,
    Resume,
    GetState,
}

impl Notice {
    pub fn to_json(&self, state: &State) -> String {
        let envelope = Envelope { source: NAME, version: VERSION, notice: self, state: Snapshot::of(state) };
        serde_json::to_string(&envelope).unwrap_or_default()
    }
}

impl Snapshot {
    pub fn of(state: &State) -> Snapshot {
        match &state.screen {
            Screen::Game => Snapshot::of_game(state),
            Screen::Editor(editor) => Snapshot::of_setup("editor", &editor.board.setup, false),
            Screen::Memory(memory) => Snapshot::of_setup("memory", &memory.board.setup, memory.stars().is_some()),
        }
    }

    fn of_game(State { round, .. }: &State) -> Snapshot {
        let shown = round.review.as_ref().map_or(round.game.position(), |review| review.position());
        Snapshot {
            start: round.game.start().fen(),
            fen: shown.fen(),
            variant: round.plan.start.code(),
            mode: round.plan.mode_code(),
            turn: round.game.turn().map_or("none", Side::code),
            result: round.game.outcome().map_or("none", Outcome::code),
            reason: round.game.outcome().map(Outcome::reason_code),
            moves: round.game.counts(),
            home: BySide::from_fn(|side| round.game.position().armies[side].home_count()),
        }
    }

    fn of_setup(mode: &'static str, setup: &Setup, is_solved: bool) -> Snapshot {
        let home = |side| setup.pieces().filter(|&(on, piece)| piece.side == side && piece.is_home_on(on)).count();
        Snapshot {
            start: Setup::EMPTY.fen(),
            fen: setup.fen(),
            variant: "custom".into(),
            mode,
            turn: "none",
            result: if is_solved { "solved" } else { "none" },
            reason: is_solved.then_some("moves"),
            moves: BySide::default(),
            home: BySide::from_fn(home),
        }
    }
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

impl Command {
    /// `Ok(None)` for a message that is not a command to this game.
    pub fn read(json: &str) -> Result<Option<Command>, Problem> {
        #[derive(Deserialize)]
        struct Heading {
            target: String,
            r#type: String,
        }
        #[derive(Deserialize)]
        struct Load {
            options: Option<Pairs>,
        }

        if json.len() > LARGEST_MESSAGE {
            return Err(Problem::MessageTooLarge);
        }
        let heading = serde_json::from_str::<Heading>(json).ok().filter(|heading| heading.target == NAME);
        Ok(Some(match heading.as_ref().map(|heading| heading.r#type.as_str()) {
            Some("load") => {
                let load: Load = serde_json::from_str(json).map_err(|_| Problem::MalformedMessage)?;
                Command::Load(load.options.map(|pairs| pairs.0).unwrap_or_default())
            }
            Some("restart") => Command::Restart,
            Some("pause") => Command::Pause,
            Some("resume") => Command::Resume,
            Some("get-state") => Command::GetState,
            _ => return Ok(None),
        }))
    }
}

/// An object's entries, each value as the text that an address would hold. A value of the wrong kind keeps its JSON,
/// so that the option reader can name it, or ignore it under an unknown name.
struct Pairs(Vec<(String, String)>);

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Pairs, D::Error> {
        deserializer.deserialize_map(Pairs(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Pairs {
    type Value = Pairs;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("options")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Pairs, A::Error> {
        while let Some((name, value)) = entries.next_entry::<String, &serde_json::value::RawValue>()? {
            let text = match value.get() {
                "null" => String::new(),
                quoted if quoted.starts_with('"') => serde_json::from_str(quoted).map_err(de::Error::custom)?,
                other => other.into(),
            };
            self.0.push((name, text));
        }
        Ok(self)
    }
}
