//! The way to the other tasks of the course in hand.

use super::closing::results_button;
use crate::app::{Action, Dialog, Dispatch, State};
use crate::components::{Button, Numbered, Symbol, VariantPicker};
use crate::core::Outcome;
use crate::course::{Progress, Run, Task};
use crate::model::Score;
use crate::model::look::Control;
use yew::prelude::*;

pub fn picker(progress: &Progress, offers_results: bool, state: &State, dispatch: &Dispatch) -> Html {
    let (texts, results, own) = (state.texts(), &state.results, state.session.link.own.task);
    let Progress { run: Run { course, .. }, on_board, .. } = progress;
    let (words, is_listed) = (&texts.course, course.is_listed());
    // The variants show the best stars ever won. A link's course shows only this run's, since it can be begun afresh.
    let shows_best = !is_listed && on_board.seating().is_some_and(|seating| seating.child.is_some());
    let numbered = |(place, (&task, result)): (usize, (&Task, &Option<Score>))| Numbered {
        name: if is_listed { format!("task-{place}") } else { task.to_string() },
        label: course.name_at(place, texts),
        badge: result.as_ref().map(|it| if it.outcome == Outcome::Unsolved { Symbol::Clock } else { Symbol::Tick }),
        stars: result.as_ref().map_or(0, Score::star_count).max(if shows_best { results.stars(task) } else { 0 }),
    };
    let on_pick = dispatch.action.reform(Action::OpenPlace);
    let tasks: Vec<Numbered> = (1..).zip(course.tasks.iter().zip(&progress.run.results)).map(numbered).collect();
    html! {
        <>
            if state.is_on_ladder() {
                <div class="variants">
                    <Button name="to-race" label={words.back_to_game} icon={Symbol::Previous} wordless=true
                        onclick={dispatch.on(Action::OpenPlace(1))} />
                    <Button name="ladder" label={on_board.task.name(texts)} icon={Symbol::Ladder} class="height"
                        onclick={dispatch.on(Action::Show(Dialog::Ladder))} />
                </div>
            } else if is_listed {
                <VariantPicker label={words.tasks} {tasks} current={progress.place()} {on_pick}>
                    if offers_results {
                        { results_button(true, texts, dispatch) }
                    }
                </VariantPicker>
            } else if on_board.task.has_position() && !on_board.task.is_guided() {
                <VariantPicker label={words.variants} {tasks} current={progress.place()} {on_pick}>
                    if state.page.look.shows(Control::Random) && !state.page.embed {
                        <Button name="random" label={words.random} icon={Symbol::Die} wordless=true
                            pressed={matches!(on_board.task, Task::Random(_))} onclick={dispatch.on(Action::Random)} />
                    }
                </VariantPicker>
                // No numbered button leads back to what the link has set.
                if matches!(own, Task::Position(_) | Task::Daily(_) | Task::Challenge(_)) && own != on_board.task {
                    <Button name="linked" label={own.name(texts)} icon={Symbol::Teacher} wordless=true
                        onclick={dispatch.on(Action::OpenLinked)} />
                }
            }
        </>
    }
}
