//! `teacher.html`: homework, the class, printing, slides and the form for a site.

mod gradebook;
mod masthead;

use super::class::{Arrived, ClassAction, ClassView, Lock, LockView, Losses};
use super::homework::{HomeworkDraft, HomeworkProps, HomeworkView};
use super::print::PrintView;
use super::site::{Embedding, SiteView};
use super::slides::Slides;
use crate::app;
use crate::browser::{self, address, history};
use crate::components::{Concern, Device, use_window_event, warning};
use crate::formats::link::{Options, Query, Reader, clean};
use crate::model::{Language, Setting, View};
use gradebook::{GradebookHandle, use_gradebook};
use masthead::Masthead;
use strum::IntoEnumIterator;
use yew::prelude::*;

fn view_in_query(query: &str) -> View {
    Reader::new(clean::pairs(query)).one_of("view", View::iter()).unwrap_or_default()
}

/// The address counts slides from 1.
fn slide_in_query(query: &str) -> usize {
    Reader::new(clean::pairs(query)).number("slide", 1, usize::MAX).map_or(0, |number| number - 1)
}

/// Starts the teacher's page in the document's `#game` element.
pub fn run_teachers_page() {
    app::start::<TeachersPage>();
}

#[component]
fn TeachersPage() -> Html {
    let view = use_state_eq(|| view_in_query(&address::query()));
    let homework = use_state_eq(|| HomeworkDraft::from(Options::from_query(&address::query()).course));
    // In another view, the address's options are the homework's.
    let embedding =
        use_state_eq(
            || if *view == View::Site { Embedding::from_query(&address::query()) } else { Embedding::default() },
        );
    let slide = use_state_eq(|| slide_in_query(&address::query()));
    let (on_homework, class_draft) = (setting(&homework), use_state_eq(|| None));
    let GradebookHandle { gradebook, on_action, on_backup, lock, on_lock, arrived } =
        use_gradebook(setting(&view).reform(|()| View::Class));
    // Back leads to the view before.
    let shown = *view;
    let on_view = setting(&view).reform(move |chosen| {
        if chosen != shown {
            history::add_entry();
        }
        chosen
    });
    use_window_event("popstate", setting(&view).reform(|_| view_in_query(&address::query())));
    let (gradebook, seed) = (gradebook.borrow(), use_memo((), |()| u64::from(browser::random_seed())));
    let (language, theme) = (gradebook.language(), gradebook.settings.theme);
    let device = use_memo((), |()| Device::for_teachers_page());
    let on_setting = on_action.reform(ClassAction::Set);
    use_effect_with((language, theme), |&(language, theme)| {
        app::dress_page(language, theme, false, Some(language.texts().teacher.title))
    });
    // So that a reload, or a bookmark, brings back the view with what it shows.
    let overview = &gradebook.overview;
    let course = homework.course();
    let query = course.as_ref().map_or_else(Query::default, Query::of_course);
    let query = match *view {
        View::Homework | View::Class | View::Print => query.with_any("class", overview.class_for_link()),
        View::Slides => query.with("slide", *slide + 1),
        View::Site => embedding.query(course.as_ref()),
    };
    use_effect_with(query.with("view", *view).with("lang", language).to_string(), |query| address::set_query(query));

    let on_set = {
        let on_view = on_view.clone();
        on_homework.reform(move |tasks| {
            on_view.emit(View::Homework);
            // A title that has been used before would count the tasks that were done under it.
            HomeworkDraft::of(tasks, format!("{} {}", language.texts().path.practice, browser::today()))
        })
    };
    let content = match *view {
        View::Homework => html! {
            <HomeworkView form={HomeworkProps { homework: HomeworkDraft::clone(&homework), on_change: on_homework }}
                {overview} on_action={&on_action}
                public_address={gradebook.settings.public_address.clone()} on_address={on_setting.reform(Setting::PublicAddress)} />
        },
        View::Class if lock != Lock::Open => html! {
            <LockView {lock} seed={*seed as u32} on_action={on_lock} {on_backup} on_cancel={on_view.reform(|()| View::Homework)} />
        },
        View::Class => html! {
            <ClassView {overview} reply={gradebook.reply.clone()} draft={Option::clone(&class_draft)} on_draft={setting(&class_draft)}
                on_action={&on_action}
                 {on_backup} {on_set} />
        },
        View::Print => html! {
            <PrintView seed={*seed} tasks={homework.tasks.clone()}
                names={overview.pupils().iter().filter(|_| lock == Lock::Open).map(|pupil| pupil.name.clone()).collect::<Vec<_>>()} />
        },
        View::Site => html! {
            <SiteView embedding={Embedding::clone(&embedding)} on_change={setting(&embedding)} homework={course}
                public_address={gradebook.settings.public_address.clone()} on_address={on_setting.reform(Setting::PublicAddress)} />
        },
        View::Slides => html! {
            <Slides first={*slide} on_turn={setting(&slide)} on_close={on_view.reform(|()| View::Homework)} />
        },
    };
    html! {
        <ContextProvider<Device> context={Device::clone(&device)}>
            <ContextProvider<Language> context={language}>
                <div class="teachers-page" data-view={view.to_string()}>
                    if *view != View::Slides {
                        <Masthead view={*view} {on_view} on_language={on_setting.reform(Setting::Language)} />
                    }
                    <main>
                        if !gradebook.store.has_kept_all() {
                            { warning(Concern::Unsaved, vec![language.teacher_page_texts().unsaved.to_owned()]) }
                        }
                        if gradebook.has_set_aside {
                            { warning(Concern::Other, vec![language.teacher_page_texts().class.set_aside.to_owned()]) }
                        }
                        if *view == View::Class && lock == Lock::Open {
                            <Losses losses={gradebook.losses.clone()} />
                        }
                        if let Some((fragment, is_first)) = arrived.filter(|_| *view == View::Class && gradebook.reply.has_filed()) {
                            <Arrived {fragment} {is_first} />
                        }
                        { content }
                    </main>
                </div>
            </ContextProvider<Language>>
        </ContextProvider<Device>>
    }
}

fn setting<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
