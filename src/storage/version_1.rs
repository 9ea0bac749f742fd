//! Reads format version 1: one JSON text, as in tests/data/saved-v1.json. The text itself is never changed.

use super::store::shaped;
use super::stored::RANDOM;
use super::{Change, Shelf};
use crate::GAME_NAME;
use crate::course::{Attempt, Series};
use crate::link::checksum;
use crate::players::Best;
use serde_json::{Value, json};

/// Where a text could not be read, that release went on to the next of eight keys. So later ones are newer.
pub fn texts(shelf: &impl Shelf) -> Vec<String> {
    let keys = [GAME_NAME.into()].into_iter().chain((2..=8).map(|slot| format!("{GAME_NAME}.{slot}")));
    keys.filter_map(|key: String| shelf.get(&key)).collect()
}

/// A setting, a result or a game.
pub struct Part {
    /// Tells whether it has changed since it was last taken over.
    pub checksum: u32,
    pub change: Option<Change>,
    /// Whether all of it could be read.
    pub is_whole: bool,
}

pub fn parts(text: &str) -> Vec<Part> {
    let Some(saved) = serde_json::from_str::<Value>(text).ok().filter(|saved| saved["version"] == 1) else {
        return vec![Part { checksum: checksum(text), change: None, is_whole: false }];
    };
    let settings = saved["settings"].as_object().into_iter().flatten().map(|(name, value)| json!({ name: value }));
    let settings = settings.map(|old| part(&old, shaped(old.clone()).map(Change::Setting)));
    let results = items(&saved["results"]).iter().map(|old| part(old, result(old)));
    // The one played last comes last, and no real date is this early.
    let games = (0..).zip(items(&saved["games"])).map(|(date, old)| game(old, date));
    settings.chain(results).chain(games).collect()
}

fn part(old: &Value, change: Option<Change>) -> Part {
    Part { checksum: checksum(&old.to_string()), is_whole: change.is_some(), change }
}

fn game(old: &Value, date: u64) -> Part {
    let series: Series = shaped(items(&old["series"]).iter().map(finished).collect()).unwrap_or_default();
    let rounds = items(&old["rounds"]);
    let attempts: Vec<Attempt> = rounds.iter().filter_map(attempt).collect();
    let change = old["link"].as_str().zip(attempts.first()).map(|(link, current)| {
        let sitting = json!({ "current": current, "replaced": attempts.get(1), "waiting": [], "series": series });
        Change::Game { link: link.into(), sitting, date }
    });
    Part { is_whole: old["link"].is_string() && attempts.len() == rounds.len(), ..part(old, change) }
}

/// Anything but a list counts as one item, which then can't be read.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice)
}

fn result(old: &Value) -> Option<Change> {
    Some(Change::Result(old["name"].as_str()?.into(), shaped(old.clone()).filter(Best::is_possible)?))
}

fn attempt(round: &Value) -> Option<Attempt> {
    let assignment = format!("{}{}", round["options"].as_str()?, if round["random"] == true { RANDOM } else { "" });
    shaped(json!({ "assignment": assignment, "progress": round, "slips": [], "is_replay": false }))
}

/// Version 1 kept neither who played nor why they won, so both are told from the result.
fn finished(old: &Value) -> Value {
    let (white, black) = (old["white"].as_u64(), old["black"].as_u64());
    let (players, on_time) = match old["result"].as_str() {
        Some("solved") => ("solo", false),
        Some("unsolved") => ("solo", true),
        result => (
            if old["stars"] == 0 { "duel" } else { "computer" },
            (result == Some("white") && white >= black) || (result == Some("black") && black >= white),
        ),
    };
    json!({
        "task": format!("variant-{}", old["variant"]), "place": old["variant"], "players": players, "child": null,
        "result": old["result"], "on_time": on_time, "moves": { "white": white, "black": black }, "stars": old["stars"],
    })
}
