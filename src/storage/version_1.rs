//! Reads format version 1: one JSON text, as in tests/data/saved-v1.json. The text itself is never changed.

use super::store::shaped;
use super::stored::RANDOM;
use super::{Change, Shelf};
use crate::GAME_NAME;
use crate::course::Attempt;
use crate::players::Best;
use serde_json::{Value, json};

/// Where a text could not be read, that release went on to the next of eight keys. So later ones are newer.
pub fn texts(shelf: &impl Shelf) -> Vec<String> {
    let keys = [GAME_NAME.into()].into_iter().chain((2..=8).map(|slot| format!("{GAME_NAME}.{slot}")));
    keys.filter_map(|key: String| shelf.get(&key)).collect()
}

/// Each setting, result and game as a change to the present format, and `None` for each that can't be read.
pub fn parts(text: &str) -> Vec<Option<Change>> {
    let Some(saved) = serde_json::from_str::<Value>(text).ok().filter(|saved| saved["version"] == 1) else {
        return vec![None];
    };
    let settings = saved["settings"].as_object().into_iter().flatten();
    let mut parts: Vec<_> = settings.map(|(name, value)| shaped(json!({ name: value })).map(Change::Setting)).collect();
    parts.extend(items(&saved["results"]).iter().map(result));
    // The one played last comes last, and no real date is this early.
    for (date, game) in (0..).zip(items(&saved["games"])) {
        let series: Vec<Value> = items(&game["series"]).iter().map(finished).collect();
        let attempts: Vec<Option<Attempt>> =
            items(&game["rounds"]).iter().map(|round| attempt(round, &series)).collect();
        parts.extend(attempts.iter().filter(|attempt| attempt.is_none()).map(|_| None));
        let mut attempts = attempts.into_iter().flatten();
        if let Some(current) = attempts.next() {
            let sitting = json!({ "current": current, "replaced": attempts.next(), "waiting": [] });
            parts.push(game["link"].as_str().map(|link| Change::Game { link: link.into(), sitting, date }));
        }
    }
    parts
}

/// Anything but a list counts as one item, which then can't be read.
fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(std::slice::from_ref(list), Vec::as_slice)
}

fn result(old: &Value) -> Option<Change> {
    Some(Change::Result(old["name"].as_str()?.into(), shaped(old.clone()).filter(Best::is_possible)?))
}

fn attempt(round: &Value, series: &[Value]) -> Option<Attempt> {
    let assignment = format!("{}{}", round["options"].as_str()?, if round["random"] == true { RANDOM } else { "" });
    let with = |series| {
        shaped(
            json!({ "assignment": assignment, "progress": round, "series": series, "slips": [], "is_replay": false }),
        )
    };
    with(series).or_else(|| with(&[]))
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
        "task": format!("variant-{}", old["variant"]), "players": players, "child": null,
        "result": old["result"], "on_time": on_time, "white": white, "black": black, "stars": old["stars"],
    })
}
