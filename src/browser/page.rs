//! The document around the game: its language and theme, full screen, printing, the clipboard and a crash.

use super::{call, document, find, property, when_settled, window};
use crate::i18n::Texts;
use crate::state::Theme;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlTextAreaElement};

/// The element that the game is drawn in, with the picture that stood in for it removed.
pub fn take_root() -> Option<Element> {
    let root = find("#game")?;
    root.set_text_content(None);
    Some(root.into())
}

pub fn dress(texts: &Texts, theme: Theme) {
    let Some(root) = document().document_element() else { return };
    for (name, value) in [("lang", texts.code), ("data-theme", theme.code())] {
        if root.get_attribute(name).as_deref() != Some(value) {
            let _ = root.set_attribute(name, value);
            document().set_title(texts.page.title);
        }
    }
}

pub fn is_hidden() -> bool {
    document().hidden() || property(&document(), "visibilityState").is_some_and(|state| state == "hidden")
}

/// Safari before 16.4 has only the prefixed names.
pub fn allows_fullscreen() -> bool {
    ["fullscreenEnabled", "webkitFullscreenEnabled"].iter().any(|name| property(&document(), name).is_some())
}

pub fn toggle_fullscreen() {
    let is_on =
        ["fullscreenElement", "webkitFullscreenElement"].iter().any(|name| property(&document(), name).is_some());
    let (target, methods) = match document().document_element().filter(|_| !is_on) {
        Some(root) => (root.into(), ["requestFullscreen", "webkitRequestFullscreen"]),
        None => (document().into(), ["exitFullscreen", "webkitExitFullscreen"]),
    };
    when_settled(methods.iter().find_map(|method| call(&target, method, &[])), Rc::new(drop));
}

pub fn print() {
    let _ = window().print();
}

/// Selects a text field's content and copies it. `done` is told whether the clipboard took it.
pub fn copy_field(selector: &str, done: Rc<dyn Fn(bool)>) {
    let Some(field) = find(selector).map(JsCast::unchecked_into::<HtmlTextAreaElement>) else { return };
    let _ = field.focus();
    field.select();
    let clipboard = property(&window(), "navigator").and_then(|navigator| property(&navigator, "clipboard"));
    when_settled(clipboard.and_then(|clipboard| call(&clipboard, "writeText", &[&field.value().into()])), done);
}

/// The value of the field or list that an event came from.
pub fn value_of(event: &Event) -> String {
    event.target().and_then(|field| property(&field, "value")?.as_string()).unwrap_or_default()
}

pub fn field_value(selector: &str) -> String {
    find(selector).and_then(|field| property(&field, "value")?.as_string()).unwrap_or_default()
}

/// Has the loader put its plain message in place of the game, which can't go on after a panic.
pub fn report_panic(panic: &std::panic::PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    if let Ok(event) = Event::new("pozitia-initiala-failure") {
        let _ = window().dispatch_event(&event);
    }
}
