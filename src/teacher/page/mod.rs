//! `teacher.html`: homework, the class, printing and slides.

mod desk;
mod masthead;
mod texts;

pub use texts::{ClassTexts, DeskTexts, HomeworkTexts, PrintTexts, SlideTexts};

use super::class::{ClassView, DeskAction};
use super::homework::{Homework, HomeworkView};
use super::print::PrintView;
use super::slides::Slides;
use crate::app::{Action, Device, Dispatch, use_window_event};
use crate::browser::{self, address, history, page};
use crate::components::{Concern, ReformSome, Warning};
use crate::i18n::Language;
use crate::link::{Options, Query, Reader, clean};
use desk::{DeskHandle, use_desk};
use masthead::Masthead;
use strum::{Display, EnumIter, IntoEnumIterator};
use yew::prelude::*;

/// As text, it is the value of the `view` option.
#[derive(Clone, Copy, Debug, Default, PartialEq, Display, EnumIter)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    #[default]
    Homework,
    Class,
    Print,
    Slides,
}

impl View {
    fn in_query(query: &str) -> View {
        Reader::new(clean::pairs(query)).one_of("view", View::iter()).unwrap_or_default()
    }
}

/// The address counts slides from 1.
fn slide_in_query(query: &str) -> usize {
    Reader::new(clean::pairs(query)).number("slide", 1, usize::MAX).map_or(0, |number| number - 1)
}

/// Starts the teacher's page in the document's `#game` element.
pub fn run_teachers_page() {
    page::start::<TeachersPage>();
}

#[component]
fn TeachersPage() -> Html {
    let view = use_state_eq(|| View::in_query(&address::query()));
    let homework = use_state_eq(|| Homework::from(Options::from_query(&address::query()).course));
    let slide = use_state_eq(|| slide_in_query(&address::query()));
    let on_homework = setting(&homework);
    let DeskHandle { desk, on_action, on_backup } = use_desk(setting(&view).reform(|()| View::Class));
    // Back leads to the view before.
    let shown = *view;
    let on_view = setting(&view).reform(move |chosen| {
        if chosen != shown {
            history::add_own_entry();
        }
        chosen
    });
    use_window_event("popstate", setting(&view).reform(|_| View::in_query(&address::query())));
    let (desk, seed) = (desk.borrow(), use_memo((), |()| u64::from(browser::moment().seed)));
    let (language, theme) = (desk.language(), desk.settings.theme);
    let device = use_memo((), |()| Device::for_teachers_page());
    // Sharing asks for the game's public address as it does in the game.
    let dispatch = use_memo((), |()| {
        Dispatch::new(
            on_action.reform_some(|action| if let Action::Set(it) = action { Some(DeskAction::Set(it)) } else { None }),
        )
    });
    use_effect_with((language, theme), |&(language, theme)| {
        page::dress(language, theme, false, Some(language.texts().teacher.title))
    });
    // So that a reload, or a bookmark, brings back the view, the homework and the slide.
    let query = homework.course().map_or_else(Query::default, |course| Query::of_course(&course));
    let query = if *view == View::Slides { query.with("slide", *slide + 1) } else { query };
    use_effect_with(query.with("view", *view).with("lang", language).to_string(), |query| address::set_query(query));

    let on_set = {
        let on_view = on_view.clone();
        on_homework.reform(move |tasks| {
            on_view.emit(View::Homework);
            Homework::of(tasks, language.texts().path.practice.into())
        })
    };
    let content = match *view {
        View::Homework => html! {
            <HomeworkView homework={Homework::clone(&homework)} on_change={on_homework}
                public_address={desk.settings.public_address.clone()} />
        },
        View::Class => html! {
            <ClassView table={&desk.table} shown={desk.shown.clone()} outcome={desk.outcome.clone()}
                on_action={&on_action}
                {on_backup} {on_set} />
        },
        View::Print => html! {
            <PrintView seed={*seed}
                names={desk.table.pupils.iter().map(|pupil| pupil.name.clone()).collect::<Vec<_>>()} />
        },
        View::Slides => html! {
            <Slides first={*slide} on_turn={setting(&slide)} on_close={on_view.reform(|()| View::Homework)} />
        },
    };
    html! {
        <ContextProvider<Dispatch> context={Dispatch::clone(&dispatch)}>
            <ContextProvider<Device> context={Device::clone(&device)}>
                <ContextProvider<Language> context={language}>
                    <div class="desk" data-view={view.to_string()}>
                        if *view != View::Slides {
                            <Masthead view={*view} {on_view} />
                        }
                        <main>
                            if !desk.store.has_kept_all() {
                                <Warning concern={Concern::Unsaved}
                                    sentences={vec![language.desk_texts().unsaved.to_owned()]} />
                            }
                            if desk.has_set_aside {
                                <Warning concern={Concern::Other}
                                    sentences={vec![language.desk_texts().class.set_aside.to_owned()]} />
                            }
                            { content }
                        </main>
                    </div>
                </ContextProvider<Language>>
            </ContextProvider<Device>>
        </ContextProvider<Dispatch>>
    }
}

fn setting<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    let setter = state.setter();
    Callback::from(move |value| setter.set(value))
}
