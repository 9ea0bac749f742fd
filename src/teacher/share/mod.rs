//! Sharing a task or a finished game: a link, its QR code and embed code.

mod address;
mod qr;

use crate::app::{Action, Setting, use_device};
use crate::browser::page;
use crate::components::{Button, Symbol, Text};
use crate::exercises::MOST_MOVES;
use crate::i18n::{Requests, Texts, use_texts};
use address::AskAddress;
use qr::{LONGEST_QR_LINK, Qr};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Shared {
    Task,
    Game { moves: usize },
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub shared: Shared,
    pub query: AttrValue,
    /// Empty until it is asked for.
    pub public_address: AttrValue,
    /// The page's own address won't open for others, even if it is one on the web.
    pub is_private: bool,
}

#[component]
pub fn Share(ShareProps { shared, query, public_address, is_private }: &ShareProps) -> Html {
    let (texts, own_address) = (use_texts(), use_device().address.filter(|_| !is_private));
    let (status, is_enlarged) = (use_state(|| ""), use_state(|| false));
    let asked = if *shared == Shared::Task { &texts.teacher.to_teacher } else { &texts.teacher.to_child };
    let (words, address) = (&texts.teacher, own_address.as_ref().unwrap_or(public_address));
    if matches!(shared, Shared::Game { moves } if *moves > MOST_MOVES) {
        return html! { <Text tag="p">{ words.homework_too_long }</Text> };
    }
    if address.is_empty() {
        return html! { <AskAddress {asked} /> };
    }
    let link = format!("{address}?{query}");
    let is_loopback = ["http://127.", "http://localhost"].iter().any(|start| address.starts_with(start));
    let on_copied = Callback::from({
        let status = status.clone();
        move |has_copied| status.set(if has_copied { words.copied } else { asked.copy_by_hand })
    });
    let enlarge = {
        let is_enlarged = is_enlarged.clone();
        move |_| is_enlarged.set(!*is_enlarged)
    };
    html! {
        <div class={classes!("share", is_enlarged.then_some("enlarged"))}>
            if link.len() <= LONGEST_QR_LINK {
                <div class="code">
                    <Qr link={link.clone()} />
                    <Button name="enlarge" label={words.enlarge} icon={Symbol::Fullscreen} pressed={*is_enlarged}
                        onclick={enlarge} />
                </div>
            } else {
                <Text tag="p" class="note">{ words.qr_too_long }</Text>
            }
            if !*is_enlarged {
                <div class="stack">
                    <Copyable name="link" label={words.link} value={link.clone()} {asked} on_copied={&on_copied} />
                    if *shared == Shared::Task {
                        <Copyable name="embed" label={words.embed_code} value={embed_code(&link, texts)} {asked}
                            {on_copied} />
                    } else {
                        <Text tag="p" class="note">{ words.homework_note }</Text>
                    }
                    if is_loopback && *shared == Shared::Task {
                        <Text tag="p" class="note">{ words.only_here }</Text>
                    }
                    <div class="note" role="status"><Text tag="p">{ *status }</Text></div>
                    if own_address.is_none() {
                        <Button name="change-address" label={asked.change_address} icon={Symbol::Pencil} class="quiet"
                            action={Action::Set(Setting::PublicAddress(String::new()))} />
                    }
                </div>
            }
        </div>
    }
}

fn embed_code(link: &str, texts: &Texts) -> String {
    let (source, title) = (link.replace('&', "&amp;"), texts.page.title);
    let allowed = r#"allow="fullscreen; clipboard-write" allowfullscreen"#;
    format!(r#"<iframe src="{source}&amp;embed=1" title="{title}" width="100%" height="600" {allowed}></iframe>"#)
}

#[derive(PartialEq, Properties)]
struct CopyableProps {
    name: AttrValue,
    label: AttrValue,
    value: AttrValue,
    asked: &'static Requests,
    /// Is told whether the clipboard took the text. Either way it is left selected.
    on_copied: Callback<bool>,
}

#[component]
fn Copyable(CopyableProps { name, label, value, asked, on_copied }: &CopyableProps) -> Html {
    let field = use_node_ref();
    let onclick = {
        let (field, on_copied) = (field.clone(), on_copied.clone());
        move |_| {
            let (Some(field), on_copied) = (field.cast::<HtmlTextAreaElement>(), on_copied.clone()) else { return };
            let _ = field.focus();
            field.select();
            yew::platform::spawn_local(async move { on_copied.emit(page::copy(&field.value()).await) });
        }
    };
    html! {
        <div class="copyable">
            <label class="field">
                <Text>{ label }</Text>
                <textarea ref={field} {name} readonly=true rows="3" {value} />
            </label>
            <Button name={format!("copy-{name}")} label={asked.copy} icon={Symbol::Copy} {onclick} />
        </div>
    }
}
