//! Ticking tasks, beside the link and the code that they make.

use super::picker::Picker;
use super::{HomeworkDraft, ready_set};
use crate::app::tools::{Copyable, Share, Shared};
use crate::components::{
    Button, ChoiceRow, Concern, Field, Mood, ReformSome, Speech, Symbol, Text, hints_choice, time_choice, use_device,
    warning,
};
use crate::course::Course;
use crate::formats::link::{Mode, Query};
use crate::i18n::use_language;
use crate::model::{Choice, Language, Players, Problem, Ready, limits};
use crate::teacher::class::{ClassAction, Overview, class_buttons};
use std::rc::Rc;
use strum::IntoEnumIterator;
use web_sys::Element;
use yew::prelude::*;

#[derive(Clone, PartialEq, Properties)]
pub struct HomeworkProps {
    pub homework: HomeworkDraft,
    pub on_change: Callback<HomeworkDraft>,
}

#[derive(PartialEq, Properties)]
pub struct HomeworkViewProps {
    pub form: HomeworkProps,
    pub overview: Rc<Overview>,
    pub on_action: Callback<ClassAction>,
    pub public_address: AttrValue,
    pub on_address: Callback<String>,
}

impl HomeworkProps {
    pub fn changing<E: 'static>(&self, change: impl Fn(HomeworkDraft, E) -> HomeworkDraft + 'static) -> Callback<E> {
        let homework = self.homework.clone();
        self.on_change.reform(move |event| change(homework.clone(), event))
    }
}

#[component]
pub fn HomeworkView(
    HomeworkViewProps { form, overview, on_action, public_address, on_address }: &HomeworkViewProps,
) -> Html {
    let homework = &form.homework;
    let address = use_device().address.unwrap_or(public_address.clone());
    let course = homework.course().map(|course| Course { class: overview.class_for_link(), ..course });
    let language = use_language();
    let (texts, words) = (language.texts(), &language.teacher_page_texts().homework);

    let on_choice = form.changing(|it, choice| HomeworkDraft { terms: it.terms.with(choice), ..it });
    let has_computer = homework.terms.players == Players::Computer;
    let opponent = Choice::Players(if has_computer { Players::Solo } else { Players::Computer });
    let assignment = use_node_ref();
    let show_link = {
        let assignment = assignment.clone();
        move |_| {
            if let Some(assignment) = assignment.cast::<Element>() {
                assignment.scroll_into_view();
            }
        }
    };
    html! {
        <div class="beside">
            <div class="stack">
                <ReadySets ..form.clone() />
                <Picker ..form.clone() />
                <OwnPosition ..form.clone() />
                // On a narrow screen the link is far below.
                if !homework.tasks.is_empty() {
                    <Button name="show-link" label={(words.chosen)(homework.tasks.len())} icon={Symbol::Onward}
                        class="primary to-link" onclick={show_link} />
                }
            </div>
            <section ref={assignment} class="paper stack assignment">
                <Text tag="h2">{ (words.chosen)(homework.tasks.len()) }</Text>
                <div class="chips">
                    for (place, &task) in (1..).zip(&homework.tasks) {
                        <Button name={format!("drop-{place}")} icon={Symbol::Close} class="chip"
                            label={if task.is_named() { task.name(texts) } else { task.to_string() }}
                            onclick={form.changing(move |it, _| it.toggled(task))} />
                    }
                </div>
                if homework.is_full() {
                    <Text tag="p" class="note">{ (words.full)(limits::MOST_TASKS) }</Text>
                }
                <Field name="title" label={words.title} value={homework.title.clone()}
                    on_input={form.changing(|it, title| HomeworkDraft { title, ..it })} />
                if homework.has_long_title() {
                    { warning(Concern::BadInput, vec![(texts.problems.option)(&Problem::TitleTooLong)]) }
                }
                <div class="buttons">
                    if homework.terms.seconds > 0 {
                        { time_choice(homework.terms.seconds, texts, &on_choice) }
                    }
                    { hints_choice(homework.terms.allows_help(), texts, &on_choice) }
                    if homework.tasks.iter().any(|task| task.position().is_some_and(|it| it.lone_side().is_none())) {
                        <Button name="against-computer" label={words.against_computer} icon={Symbol::Duel} class="switch"
                            pressed={has_computer} onclick={on_choice.reform(move |_| opponent)} />
                    }
                </div>
                if overview.classes.len() > 1 || overview.class_for_link().is_some() {
                    <ChoiceRow heading={words.which_class}>{ class_buttons(overview, on_action) }</ChoiceRow>
                }
                if let Some(course) = course {
                    { link(course, &address, public_address, on_address, on_action, language) }
                } else if homework.tasks.is_empty() {
                    <Speech mood={Mood::Points}><Text tag="p">{ words.empty }</Text></Speech>
                }
            </section>
        </div>
    }
}

/// Any use of the link counts as giving the homework, which the class then keeps with today's date.
fn link(
    course: Course,
    address: &str,
    public_address: &AttrValue,
    on_address: &Callback<String>,
    on_action: &Callback<ClassAction>,
    language: Language,
) -> Html {
    let (texts, words) = (language.texts(), &language.teacher_page_texts().homework);
    let query = Query::of_course(&course).in_language(language);
    let message = (words.message)(course.title.as_deref(), &query.at(address));
    let give = move |click: MouseEvent| {
        // A link may also be copied from its field by hand.
        click.target_dyn_into::<Element>()?.closest("button, textarea").ok()??;
        Some(ClassAction::Give(course.clone()))
    };
    let onclick = (!address.is_empty()).then(|| on_action.reform_some(give));
    html! {
        <div class="stack" {onclick}>
            if !address.is_empty() {
                <Copyable name="message" label={words.for_parents} value={message} asked={&texts.teacher.to_teacher} is_main=true />
            }
            <Share shared={Shared::Homework} {query} {public_address} {on_address} is_private=false />
        </div>
    }
}

#[component]
fn ReadySets(props: &HomeworkProps) -> Html {
    let words = &use_language().teacher_page_texts().homework;
    let set = |ready: Ready, number: usize| {
        let (tasks, title) = (ready_set(ready, number), (words.set)(ready, number));
        html! {
            <Button name={format!("{ready}-{number}")} label={title.clone()} pressed={props.homework.tasks == tasks}
                onclick={props.changing(move |it, _| HomeworkDraft { tasks: tasks.clone(), title: title.clone(), ..it })} />
        }
    };
    html! {
        <section class="paper stack">
            <Text tag="h2">{ words.ready }</Text>
            for (number, topic) in (1..).zip(words.topics) {
                <div class="chips ready"><Text>{ topic }</Text>{ for Ready::iter().map(|ready| set(ready, number)) }</div>
            }
        </section>
    }
}

#[component]
fn OwnPosition(HomeworkProps { homework, on_change, .. }: &HomeworkProps) -> Html {
    let (language, game) = (use_language(), use_device().game_page);
    let (texts, words) = (language.texts(), &language.teacher_page_texts().homework);
    let (typed, error) = (use_state_eq(String::new), use_state_eq(|| None));
    let add = {
        let (homework, typed, error) = (homework.clone(), typed.clone(), error.setter());
        on_change.reform_some(move |()| {
            let added = (!homework.is_full()).then(|| homework.clone().with_position(&typed))?;
            error.set(added.as_ref().err().copied());
            added.ok().inspect(|_| typed.set(String::new()))
        })
    };
    let typing = typed.setter();
    html! {
        <section class="paper stack">
            <Text tag="h2">{ words.own }</Text>
            <div class="inbox">
                <Field name="position" label={texts.teacher.fen} value={typed.to_string()}
                    on_input={move |text| typing.set(text)} on_enter={&add} />
                <Button name="add-position" label={words.add} icon={Symbol::Plus} disabled={homework.is_full()}
                    onclick={add.reform(drop)} />
            </div>
            if let Some(error) = *error {
                { warning(Concern::BadInput, vec![(texts.problems.position)(error)]) }
            }
            <a href={Query::default().with("mode", Mode::Editor).with("lang", language).at(&game)} target="_blank">
                <Text>{ words.to_editor }</Text>
            </a>
        </section>
    }
}
