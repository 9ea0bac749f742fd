//! The document around the game: its language and theme, full screen, printing, the clipboard and a crash.

use super::{find, ignore_refusal};
use crate::app::Theme;
use crate::i18n::Language;
use crate::look::{Background, Look, palette};
use gloo_utils::{document, document_element, window};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Element, Event, HtmlElement, ShareData, Url};

// web-sys lacks the prefixed names, which are all that Safari has before 16.4, and drops the promises of the others.
#[wasm_bindgen]
extern "C" {
    type Screenful;

    #[wasm_bindgen(method, getter, js_name = webkitFullscreenEnabled)]
    fn webkit_enabled(this: &Screenful) -> Option<bool>;
    #[wasm_bindgen(method, getter, js_name = webkitFullscreenElement)]
    fn webkit_element(this: &Screenful) -> Option<Element>;
    #[wasm_bindgen(method, catch, js_name = webkitRequestFullscreen)]
    fn webkit_request(this: &Screenful) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = webkitExitFullscreen)]
    fn webkit_exit(this: &Screenful) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request(this: &Screenful) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = exitFullscreen)]
    fn exit(this: &Screenful) -> Result<Promise, JsValue>;
}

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
    let _ = root.set_attribute("lang", &language.to_string());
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

/// An iPad leaves full screen at a downward swipe, which is how White's pieces go home. It calls itself a Mac.
pub fn allows_fullscreen() -> bool {
    let navigator = window().navigator();
    let is_apple = navigator.user_agent().is_ok_and(|agent| agent.contains("Macintosh") || agent.contains("iPad"));
    let is_allowed =
        document().fullscreen_enabled() || document().unchecked_into::<Screenful>().webkit_enabled() == Some(true);
    is_allowed && !(is_apple && navigator.max_touch_points() > 0)
}

pub fn toggle_fullscreen() {
    let (page, root): (Screenful, Screenful) = (document().unchecked_into(), document_element().unchecked_into());
    let _ = match document().fullscreen_element().or_else(|| page.webkit_element()) {
        Some(_) => page.exit().map(ignore_refusal).or_else(|_| page.webkit_exit()),
        None => root.request().map(ignore_refusal).or_else(|_| root.webkit_request()),
    };
}

pub fn print() {
    let _ = window().print();
}

/// Says whether the clipboard took the text. A page on plain http has no clipboard.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

pub fn can_share() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"share".into()).unwrap_or(false)
}

/// Opens the device's share sheet.
pub fn share(text: &str) {
    let data = ShareData::new();
    data.set_text(text);
    ignore_refusal(window().navigator().share_with_data(&data));
}

/// Hands the user a text as a file.
pub fn download(name: &str, kind: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(kind);
    let file = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options).ok()?;
    let link: HtmlElement = document().create_element("a").ok()?.unchecked_into();
    link.set_attribute("href", &Url::create_object_url_with_blob(&file).ok()?).ok()?;
    link.set_attribute("download", name).ok()?;
    link.click();
    Some(())
}

pub async fn read_file(file: &Blob) -> Option<String> {
    JsFuture::from(file.text()).await.ok()?.as_string()
}

/// Has the loader put its plain message in place of the game, which can't go on after a panic.
fn report_panic(panic: &std::panic::PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    if let Ok(event) = Event::new("pozitia-initiala-failure") {
        let _ = window().dispatch_event(&event);
    }
}
