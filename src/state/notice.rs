//! What the game tells the page that embeds it.

use super::{Screen, State};
use crate::core::{BySide, Outcome, Setup, Side};
use serde::Serialize;

/// The `source` of the game's messages and the `target` of the host's.
pub const GAME_NAME: &str = "pozitia-initiala";
const VERSION: u8 = 1;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Notice {
    Ready,
    Start,
    Move { side: &'static str, from: String, to: String },
    Help,
    Finish { par: BySide<usize>, stars: Option<u8>, assisted: bool, seconds: u32 },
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
    /// The options that open the game so far as a replay.
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<String>,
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

impl Notice {
    pub fn to_json(&self, state: &State) -> String {
        let is_progress = matches!(self, Notice::Start | Notice::Move { .. } | Notice::Help | Notice::Finish { .. });
        let record = (is_progress && matches!(state.screen, Screen::Game)).then(|| state.round.query());
        let envelope =
            Envelope { source: GAME_NAME, version: VERSION, notice: self, state: Snapshot::of(state), record };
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
        let shown = round.shown_position();
        Snapshot {
            start: round.game.start().fen(),
            fen: shown.fen(),
            variant: round.plan.start.code(),
            mode: round.plan.mode_code(),
            turn: round.game.turn().map_or("none", Side::code),
            result: round.game.outcome().map_or("none", Outcome::code),
            reason: round.game.outcome().map(Outcome::reason_code),
            moves: round.game.counts(),
            home: BySide::from_fn(|side| shown.armies[side].home_count()),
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
