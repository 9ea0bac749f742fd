//! A text to copy.

use crate::browser::transfer;
use crate::components::{Button, Symbol, Text};
use crate::i18n::{Requests, use_texts};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct CopyableProps {
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub asked: &'static Requests,
    /// Copying is what the page is for.
    #[prop_or_default]
    pub is_main: bool,
    /// The text is not yet what the user has asked for.
    #[prop_or_default]
    pub disabled: bool,
}

/// The text is left selected, for where the clipboard refuses it.
#[component]
pub fn Copyable(&CopyableProps { ref name, ref label, ref value, asked, is_main, disabled }: &CopyableProps) -> Html {
    let (copied, field, outcome) = (use_texts().teacher.copied, use_node_ref(), use_state(|| None));
    let status = Option::as_ref(&outcome).filter(|(of, _)| of == value).map_or("", |&(_, status)| status);
    let onclick = {
        let (field, value) = (field.clone(), value.clone());
        move |_| {
            let Some(field) = field.cast::<HtmlTextAreaElement>() else { return };
            let _ = field.focus();
            field.select();
            let (outcome, value) = (outcome.clone(), value.clone());
            yew::platform::spawn_local(async move {
                let status = if transfer::copy(&value).await { copied } else { asked.copy_by_hand };
                outcome.set(Some((value, status)));
            });
        }
    };
    html! {
        <div class="copyable">
            <label class="field">
                <Text>{ label }</Text>
                <textarea ref={field} {name} data-field={name} readonly=true rows="3" {value} />
            </label>
            <Button name={format!("copy-{name}")} label={asked.copy} icon={Symbol::Copy}
                class={if is_main { "primary" } else { "" }} {disabled} {onclick} />
            <div class="note" role="status"><Text tag="p">{ status }</Text></div>
        </div>
    }
}
