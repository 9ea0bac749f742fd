//! The document around the game: its language and theme, printing and a crash.

use super::find;
use crate::app::Theme;
use crate::i18n::Language;
use crate::look::{Background, Look, palette};
use gloo_utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement};

/// Draws a page's root component in `#game`, in place of the picture that stood in for it.
pub fn start<Root: yew::BaseComponent<Properties = ()>>() {
    yew::set_custom_panic_hook(Box::new(report_panic));
    if let Some(root) = find("#game") {
        root.set_text_content(None);
        yew::Renderer::<Root>::with_root(root.into()).render();
    }
}

/// web/guard.js dresses the page in the same way before the game runs.
pub fn dress(language: Language, theme: Theme, is_embedded: bool, course: Option<&str>) {
    let root = document_element();
    // Setting the same language again would make the browser restyle the whole page.
    if root.get_attribute("lang") != Some(language.to_string()) {
        let _ = root.set_attribute("lang", &language.to_string());
    }
    let _ = root.set_attribute("data-theme", &theme.to_string());
    let _ = root.toggle_attribute_with_force("data-embedded", is_embedded);
    // Each of the two colours for the browser's own bar applies when its `media` matches.
    for scheme in [Theme::Light, Theme::Dark] {
        let media = match theme {
            Theme::Auto => format!("(prefers-color-scheme: {scheme})"),
            _ => if theme == scheme { "all" } else { "not all" }.into(),
        };
        let _ = find(&format!("meta[data-scheme={scheme}]")).map(|meta| meta.set_attribute("media", &media));
    }
    let game = language.texts().page.title;
    document().set_title(&course.map_or(game.into(), |course| format!("{course} · {game}")));
}

/// Puts a site's colours over the theme's, through the style object, which a strict CSP allows.
pub fn paint(look: &Look) {
    let root: HtmlElement = document_element().unchecked_into();
    let _ = root.remove_attribute("style");
    for (name, colour) in palette(look) {
        let _ = root.style().set_property(name, &colour.to_string());
    }
    let _ = root.toggle_attribute_with_force("data-own-background", look.background.is_some());
    let _ = root.toggle_attribute_with_force("data-transparent", look.background == Some(Background::Transparent));
}

pub fn print() {
    let _ = window().print();
}

/// Has the loader put its plain message in place of the game, which can't go on after a panic.
fn report_panic(panic: &std::panic::PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    if let Ok(event) = Event::new("pozitia-initiala-failure") {
        let _ = window().dispatch_event(&event);
    }
}
