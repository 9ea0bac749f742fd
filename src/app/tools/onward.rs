//! The links from the game to the teacher's page.

use crate::app::State;
use crate::components::{Device, Symbol, Text, art};
use crate::formats::link::Query;
use crate::formats::report::PAGE;
use crate::model::View;
use yew::prelude::*;

/// Lies beside the game's single file.
const SINGLE_FILE: &str = "pozitia-initiala-teacher.html";

/// It takes along what the teacher has on the screen. A learning platform's package has no such page.
pub fn to_teachers_page(name: &'static str, label: &'static str, icon: Symbol, state: &State, device: &Device) -> Html {
    let query = state
        .course_to_set()
        .as_ref()
        .map_or_else(Query::default, Query::of_course)
        .with("view", View::Homework)
        .with("lang", state.language());

    let href = query.at(if device.has_site_files { PAGE } else { SINGLE_FILE });
    html! {
        if !state.page.lms {
            <a class="button" data-action={name} {href} target={state.page.embed.then_some("_blank")}>
                { art::icon(icon) }
                <Text class="label">{ label }</Text>
            </a>
        }
    }
}
