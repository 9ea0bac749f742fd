//! Sharing a position or a finished game: a link, its QR code and embed code.

use super::Ui;
use super::art::path;
use super::button::Button;
use super::element::{div, group, line};
use crate::browser::{address, page};
use crate::i18n::{Language, Texts};
use crate::state::{Action, Dialog, MOST_MOVES, Setting, Settings};
use qrcodegen::{QrCode, QrCodeEcc};
use std::fmt::Write;
use std::rc::Rc;
use yew::prelude::*;

/// Longer links make a code too fine for a camera to read across a room, and too slow to draw.
const LONGEST_QR_LINK: usize = 600;
/// The empty margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub fn view(ui: &Ui) -> Html {
    let state = ui.state;
    let is_homework = state.dialog == Some(Dialog::Homework);
    if is_homework && state.round.game.moves().len() > MOST_MOVES {
        return line("p", "", ui.texts.teacher.homework_too_long);
    }
    let own = address::own().filter(|_| !state.page.lms);
    let is_own = own.is_some();
    let address = own.unwrap_or_else(|| state.settings.public_address.clone());
    let query = state.shared_query().unwrap_or_default();
    html! { <Share language={state.language()} {address} {is_own} {query} {is_homework} dispatch={ui.dispatch.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    language: Language,
    /// Empty while no public one is known.
    address: String,
    is_own: bool,
    query: String,
    is_homework: bool,
    dispatch: Callback<Action>,
}

#[derive(Default)]
struct Share {
    status: &'static str,
    is_enlarged: bool,
}

#[derive(Clone, Copy)]
enum Message {
    /// Holds the field's name.
    Copy(&'static str),
    Copied(bool),
    Enlarge,
    SaveAddress,
    ForgetAddress,
}

impl Component for Share {
    type Message = Message;
    type Properties = ShareProps;

    fn create(_: &Context<Self>) -> Share {
        Share::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (props, link) = (context.props(), context.link().clone());
        let words = &props.language.texts().teacher;
        let set_address = |address| props.dispatch.emit(Action::Set(Setting::PublicAddress(address)));
        self.status = "";
        match message {
            Message::Copy(name) => page::copy_field(
                &format!("[name={name}]"),
                Rc::new(move |done| link.send_message(Message::Copied(done))),
            ),
            Message::Copied(done) => self.status = if done { words.copied } else { words.copy_by_hand },
            Message::Enlarge => self.is_enlarged = !self.is_enlarged,
            Message::SaveAddress => match Settings::read_public_address(&page::field_value("[name=address]")) {
                Some(address) => set_address(address),
                None => self.status = words.address_refused,
            },
            Message::ForgetAddress => set_address(String::new()),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let send = context.link().callback(|message| message);
        let status = html! { <div class="note" role="status">{ line("p", "", self.status) }</div> };
        if props.address.is_empty() {
            ask_address(props.language.texts(), &send, status)
        } else {
            self.offer(props, &send, status)
        }
    }
}

impl Share {
    fn offer(&self, props: &ShareProps, send: &Callback<Message>, status: Html) -> Html {
        let (texts, words) = (props.language.texts(), &props.language.texts().teacher);
        let on = |message: Message| send.reform(move |_: MouseEvent| message);
        let link = format!("{}?{}", props.address, props.query);
        let field = |name: &'static str, label: &str, value: String| {
            let area = html! { <textarea {name} readonly=true rows="3" {value} /> };
            let copy = Button::new(&format!("copy-{name}"), words.copy).icon("copy").view(on(Message::Copy(name)));
            div("copyable", vec![group("label", "field", vec![line("span", "", label), area]), copy])
        };
        let mut fields = vec![field("link", words.link, link.clone())];
        fields.push(if props.is_homework {
            line("p", "note", words.homework_note)
        } else {
            field("embed", words.embed_code, embed_code(&link, texts))
        });
        let is_loopback = ["http://127.", "http://localhost"].iter().any(|start| props.address.starts_with(start));
        fields.extend([line("p", "note", if is_loopback { words.only_here } else { "" }), status]);
        if !props.is_own {
            fields.push(
                Button::new("change-address", words.change_address)
                    .icon("pencil")
                    .class("quiet")
                    .view(on(Message::ForgetAddress)),
            );
        }
        let code = match qr_code(&link, words.qr) {
            Some(code) => {
                let enlarge = Button::new("enlarge", words.enlarge).icon("fullscreen").pressed(self.is_enlarged);
                div("code", vec![code, enlarge.view(on(Message::Enlarge))])
            }
            None => line("p", "note", words.qr_too_long),
        };
        if self.is_enlarged {
            div("share enlarged", vec![code, Html::default()])
        } else {
            div("share", vec![code, div("stack", fields)])
        }
    }
}

fn ask_address(texts: &Texts, send: &Callback<Message>, status: Html) -> Html {
    let on_enter = send.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Enter" {
            on_enter.emit(Message::SaveAddress);
        }
    };
    let input = html! { <input type="url" name="address" maxlength="500" placeholder="https://" {onkeydown} /> };
    let save = Button::new("save-address", texts.teacher.save)
        .icon("tick")
        .class("primary")
        .view(send.reform(|_| Message::SaveAddress));
    group(
        "section",
        "stack",
        vec![group("label", "field", vec![line("span", "", texts.teacher.address_question), input]), status, save],
    )
}

fn embed_code(link: &str, texts: &Texts) -> String {
    let (source, title) = (link.replace('&', "&amp;"), texts.page.title);
    format!(
        r#"<iframe src="{source}&amp;embed=1" title="{title}" width="100%" height="600" allow="fullscreen"></iframe>"#
    )
}

fn qr_code(link: &str, label: &'static str) -> Option<Html> {
    let code = (link.len() <= LONGEST_QR_LINK).then(|| QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low))?.ok()?;
    let mut modules = String::new();
    for (x, y) in (0..code.size() * code.size()).map(|index| (index % code.size(), index / code.size())) {
        if code.get_module(x, y) {
            let _ = write!(modules, "M{x} {y}h1v1h-1z");
        }
    }
    let view_box = format!("-{QUIET_ZONE} -{QUIET_ZONE} {0} {0}", code.size() + 2 * QUIET_ZONE);
    Some(
        html! { <svg class="qr" role="img" aria-label={label} viewBox={view_box} data-qr="">{ path("", modules) }</svg> },
    )
}
