//! The main button at the end of a task.

use crate::app::{Action, Dialog, use_dispatch};
use crate::browser::address;
use crate::components::{Button, Icon, Symbol, Text};
use crate::course::Next;
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OnwardProps {
    pub next: Next,
    /// The address of the site's next game.
    pub link: Option<AttrValue>,
}

#[component]
pub fn Onward(OnwardProps { next, link }: &OnwardProps) -> Html {
    let texts = use_texts();
    let words = &texts.course;
    let label = match next {
        Next::Game => return html! { <NextGame {link} /> },
        Next::Task(task) => task.name(texts),
        Next::Random => words.another.into(),
        Next::Again => words.again.into(),
        Next::BackToGame => words.back_to_game.into(),
    };
    let name = if *next == Next::BackToGame { "back-to-game" } else { "next" };
    html! { <Button {name} {label} icon={Symbol::Onward} class="primary wide" action={Action::Next} /> }
}

#[derive(PartialEq, Properties)]
struct NextGameProps {
    link: Option<AttrValue>,
}

/// The way on after the last variant, and the way to the results. Another site's name is shown, so that
/// nobody is led away unawares.
#[component]
fn NextGame(NextGameProps { link }: &NextGameProps) -> Html {
    let (texts, dispatch) = (use_texts(), use_dispatch());
    html! {
        <>
            if let Some(link) = link {
                <a class="button primary wide" data-action="next" href={link} target="_top" rel="noreferrer"
                    onclick={dispatch.on(Action::Next)}>
                    <Icon symbol={Symbol::Onward} />
                    <Text class="label">{ texts.course.next_game }</Text>
                </a>
                if let Some(host) = address::foreign_host(link) {
                    <Text class="host">{ host }</Text>
                }
            } else {
                <Button name="next" label={texts.course.next_game} icon={Symbol::Onward} class="primary wide"
                    action={Action::Next} />
            }
            <Button name="results" label={texts.course.results} icon={Symbol::Trophy}
                action={Action::Show(Dialog::Closing)} />
        </>
    }
}
