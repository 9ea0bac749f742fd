//! The way to the other tasks of the course in hand.

use crate::app::{Action, Dialog};
use crate::components::{Button, Symbol, VariantPicker};
use crate::course::{Assignment, Task, Variant};
use crate::i18n::use_texts;
use crate::players::Results;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub assignment: Assignment,
    /// The task of the link that opened the page.
    pub own: Task,
    pub results: Rc<Results>,
}

#[component]
pub fn Picker(PickerProps { assignment, own, results }: &PickerProps) -> Html {
    let texts = use_texts();
    if let Task::Lesson(lesson) = assignment.task {
        let (label, action) = (lesson.heading(texts), Action::Show(Dialog::Lessons));
        return html! { <Button name="lessons" {label} icon={Symbol::Map} class="wide" {action} /> };
    }
    let earns_stars = assignment.seating().is_some_and(|seating| seating.child.is_some());
    let stars = |variant| if earns_stars { results.stars(Task::Variant(variant)) } else { 0 };
    html! {
        <>
            <VariantPicker current={assignment.task} stars={Variant::all().map(stars).collect::<Vec<_>>()} />
            // No numbered button leads back to a teacher's own position.
            if matches!(own, Task::Position(_)) && *own != assignment.task {
                <Button name="linked" label={own.name(texts)} icon={Symbol::Teacher} action={Action::OpenLinked} />
            }
        </>
    }
}
