//! What this device and this copy of the game can do, as a context. With it, no view asks the browser.

use crate::browser::{Speaker, address, page, speech};
use crate::i18n::Language;
use gloo_timers::callback::Timeout;
use std::rc::Rc;
use web_sys::SpeechSynthesisVoice;
use yew::prelude::*;

/// Asking for voices and audio can be slow, so both wait until the game is on the screen.
const SETTLING_MS: u32 = 50;

#[derive(Clone, Default, PartialEq)]
pub struct Device {
    /// The page's address without its options, if it is one on the web.
    pub address: Option<AttrValue>,
    /// Whether the site's other files, such as the teacher's guide, lie beside the page.
    pub has_site_files: bool,
    pub allows_fullscreen: bool,
    /// The host name that the page's `next` leads to, if it is not this site's.
    pub next_host: Option<AttrValue>,
    /// A voice for the language in use.
    pub voice: Option<SpeechSynthesisVoice>,
}

#[hook]
pub fn use_device() -> Device {
    use_context::<Device>().unwrap_or_default()
}

#[hook]
pub fn use_device_found(language: Language, next: Option<String>) -> Device {
    let lasting: Rc<Device> = use_memo(next, |next| Device {
        address: address::own().map(AttrValue::from),
        has_site_files: address::has_site_files(),
        allows_fullscreen: page::allows_fullscreen(),
        next_host: next.as_deref().and_then(address::foreign_host).map(AttrValue::from),
        voice: None,
    });
    use_effect_with((), |()| {
        let timer = Timeout::new(SETTLING_MS, Speaker::prepare);
        || drop(timer)
    });
    Device { voice: use_voice(language), ..Device::clone(&lasting) }
}

/// A device's voices may arrive after the page has loaded.
#[hook]
fn use_voice(language: Language) -> Option<SpeechSynthesisVoice> {
    let voice = use_state_eq(|| None);
    let setter = voice.setter();
    use_effect_with(language, move |&language| {
        setter.set(None);
        let find = move || setter.set(speech::voice_for(language));
        let watch = (speech::on_voices_changed(find.clone()), Timeout::new(SETTLING_MS, find));
        || drop(watch)
    });
    Option::clone(&voice)
}
