//! The main button at the end of a task.

use crate::app::{Action, use_device, use_dispatch};
use crate::browser::host;
use crate::components::{Button, Icon, Symbol, Text};
use crate::course::{Next, Progress};
use crate::i18n::use_texts;
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct OnwardProps {
    pub progress: Rc<Progress>,
    /// The address of the site's next game.
    pub link: Option<AttrValue>,
}

#[component]
pub fn Onward(OnwardProps { progress, link }: &OnwardProps) -> Html {
    let (texts, next) = (use_texts(), progress.next());
    let words = &texts.course;
    let label = match next {
        Next::Place(place) => progress.course.name_at(place, texts),
        Next::Task(task) => task.name(texts),
        Next::Random => words.another.into(),
        Next::Again => words.again.into(),
        Next::BackToGame => words.back_to_game.into(),
        Next::Game => words.next_game.into(),
    };
    let name = if next == Next::BackToGame { "back-to-game" } else { "next" };
    html! {
        if let (Next::Game, Some(link)) = (next, link) {
            <NextGameLink {link} />
        } else {
            <Button {name} {label} icon={Symbol::Onward} class="primary wide" action={Action::Next} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct NextGameLinkProps {
    link: AttrValue,
}

/// Another site's name is shown, so that nobody is led away unawares.
#[component]
fn NextGameLink(NextGameLinkProps { link }: &NextGameLinkProps) -> Html {
    let (texts, device) = (use_texts(), use_device());
    let onclick = use_dispatch().on_some(|click: MouseEvent| {
        let leaves_host = host::is_present() && !(click.ctrl_key() || click.meta_key() || click.shift_key());
        if leaves_host {
            click.prevent_default();
        }
        Some(if leaves_host { Action::Leave } else { Action::Next })
    });
    html! {
        <>
            <a class="button primary wide" data-action="next" href={link} target="_top" rel="noreferrer" {onclick}>
                <Icon symbol={Symbol::Onward} />
                <Text class="label">{ texts.course.next_game }</Text>
            </a>
            if let Some(host) = device.next_host {
                <Text class="host">{ host }</Text>
            }
        </>
    }
}
