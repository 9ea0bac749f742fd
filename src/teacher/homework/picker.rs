//! Every task to tick, each with its board.

use super::HomeworkDraft;
use super::view::HomeworkProps;
use crate::app::view::course::{island, medal};
use crate::components::{Miniature, Symbol, Text, art};
use crate::course::{Rung, Task, Variant};
use crate::exercises::{Play, Spec, own_tasks};
use crate::i18n::{Texts, use_language, use_texts};
use crate::model::{Chapter, Terms};
use strum::IntoEnumIterator;
use yew::prelude::*;

#[component]
pub fn Picker(HomeworkProps { homework, on_change }: &HomeworkProps) -> Html {
    let language = use_language();
    let (texts, words) = (language.texts(), &language.teacher_page_texts().homework);
    let group = |name, picture, class, tasks: Vec<Task>| {
        html! { <Group {name} {picture} {class} {tasks} homework={homework.clone()} {on_change} /> }
    };
    let chapter = |it: Chapter| {
        group((texts.path.chapter)(it), medal(it, true), Some(it.into()), it.steps().map(Task::Step).collect())
    };
    let own = own_tasks().map(|own| Task::Own { name: own.name, side: None });
    let races = Variant::all().map(Task::Variant).chain(own).collect();
    html! {
        <section class="paper">
            <Text tag="h2">{ words.pick }</Text>
            { for Chapter::iter().map(chapter) }
            { group(words.races, medal(Chapter::Races, true), None, races) }
            { group(texts.ladder.title, art::icon(Symbol::Ladder), None, Rung::all().map(Task::Rung).collect()) }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct GroupProps {
    name: &'static str,
    picture: Html,
    /// A chapter's, which decides what there is to gather.
    class: Option<&'static str>,
    tasks: Vec<Task>,
    homework: HomeworkDraft,
    on_change: Callback<HomeworkDraft>,
}

/// The boards are drawn once it is opened, since there are some 150 of them.
#[component]
fn Group(GroupProps { name, picture, class, tasks, homework, on_change }: &GroupProps) -> Html {
    let (texts, has_opened) = (use_texts(), use_state_eq(|| false));
    let (ticked, opening) = (tasks.iter().filter(|task| homework.tasks.contains(task)).count(), has_opened.setter());
    let tick = |&task: &Task| {
        let (is_ticked, before) = (homework.tasks.contains(&task), homework.clone());
        html! {
            <label class="tick">
                <input type="checkbox" data-task={task.to_string()} checked={is_ticked} disabled={homework.is_full() && !is_ticked}
                    onchange={on_change.reform(move |_| before.clone().toggled(task))} />
                if *has_opened {
                    { board(task) }
                }
                <span>
                    <Text tag="b">{ task.name(texts) }</Text>
                    if *has_opened {
                        <Text class="note">{ about(task, texts) }</Text>
                    }
                </span>
            </label>
        }
    };
    html! {
        <details ontoggle={move |_| opening.set(true)}>
            <summary>
                { picture.clone() }
                <Text>{ *name }</Text>
                if ticked > 0 {
                    <Text tag="b" class="ticked">{ ticked.to_string() }</Text>
                }
            </summary>
            <div class={classes!("ticks", *class)}>{ for tasks.iter().map(tick) }</div>
        </details>
    }
}

fn board(task: Task) -> Html {
    let (setup, things) = Play::start(task.spec(), Terms::default(), 0).preview();
    let used = setup.occupied() | things.iter().map(|&(square, _)| square).collect();
    html! {
        <span class="task-board">
            <Miniature {setup} {things} ranks={if used.fit_whites_half() { 4 } else { 8 }} />
            // A question about the board itself has no pieces to tell it by.
            if let Some(step) = task.step().filter(|_| used.is_empty()) {
                { island(step) }
            }
        </span>
    }
}

/// What the child is asked.
fn about(task: Task, texts: &Texts) -> String {
    match (task.brief(), task.spec()) {
        (Some(brief), _) => texts.say(brief).text,
        (_, Spec::Race(_)) => texts.race.begin_alone.into(),
        (_, spec) => Play::start(spec, Terms::default(), 0).summary(texts).text,
    }
}
