//! A dialog over the page. It is not a `<dialog>`, which the oldest tablets lack.

use super::{Button, Symbol, Text};
use crate::browser::focus::keep_tab_within;
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ModalProps {
    pub name: &'static str,
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

#[component]
pub fn Modal(ModalProps { name, title, on_close, children }: &ModalProps) -> Html {
    let (texts, dialog) = (use_texts(), use_node_ref());
    let onclick = on_close.reform(drop);
    let onkeydown = {
        let (dialog, on_close) = (dialog.clone(), on_close.clone());
        move |event: KeyboardEvent| match (event.key().as_str(), dialog.cast()) {
            ("Escape", _) => on_close.emit(()),
            ("Tab", Some(dialog)) => keep_tab_within(&dialog, &event).unwrap_or_default(),
            _ => {}
        }
    };
    html! {
        <div class="overlay">
            <div class="backdrop" onclick={&onclick} />
            <div ref={dialog} class="dialog" data-dialog={*name} role="dialog" aria-modal="true"
                aria-labelledby="dialog-title" tabindex="-1" {onkeydown}>
                <div class="dialog-top">
                    <h2 id="dialog-title"><Text>{ title }</Text></h2>
                    <Button name="close" label={texts.page.close} icon={Symbol::Close} class="tool" wordless=true
                        {onclick} />
                </div>
                <div class="dialog-body">{ children.clone() }</div>
            </div>
        </div>
    }
}
