//! Stores whatever an action has changed. Nothing has to ask for it, so nothing can forget to.

use super::reducer::Turn;
use super::{Effect, State};
use crate::storage::Change;
use serde_json::json;
use std::rc::Rc;

impl Turn<'_> {
    /// Arriving alone changes nothing on the device, but the tab notes where it is.
    pub fn save_changes(&mut self, is_arrival: bool) {
        let visit = json!(self.state.visit());
        let before = self.state.kept.clone();
        // Results that another tab has added to the course must not make this tab's game the link's.
        let mut parts = visit["sitting"].as_object().into_iter().flatten();
        if parts.any(|(name, part)| !name.ends_with("series") && *part != before["sitting"][name])
            && let Some(sitting) = self.state.sitting.own_part()
        {
            self.store(Change::Game {
                link: self.state.link.name.clone(),
                sitting: json!(sitting),
                date: self.moment.date,
            });
        }
        self.save_course();
        // Only an edit makes a draft, so that opening the editor on some other position doesn't lose the last one.
        if before["editor"].is_object()
            && visit["editor"] != before["editor"]
            && let Some(editor) = self.state.editor.clone()
        {
            self.state.draft = Some(editor.clone());
            self.store(Change::Draft(editor.into()));
        }
        if visit != *before || is_arrival {
            self.state.kept = visit.clone().into();
            self.store(Change::Visit(visit));
        }
    }

    fn save_course(&mut self) {
        let State { link, sitting, results, .. } = self.state;
        if results.course(&link.course).is_some_and(|stored| stored != sitting.series) {
            let (name, series) = (link.course.name(), sitting.series.clone());
            Rc::make_mut(results).set_course(&name, series.clone());
            self.store(Change::Course(name, series));
        }
    }

    /// A learning platform keeps the progress itself.
    pub fn store(&mut self, change: Change) {
        if !self.state.page.lms || matches!(change, Change::Setting(_)) {
            self.effects.push(Effect::Store(change));
        }
    }
}
