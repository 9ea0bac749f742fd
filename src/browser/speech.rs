//! Reading aloud. Only a voice on the device is used, since any other would send the text to another site.

use super::{call, property, window};
use crate::i18n::Language;
use js_sys::{Array, Reflect};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::SpeechSynthesisUtterance;

/// The device's voices, which may arrive after the page has loaded.
#[derive(Default)]
pub struct Voices(Vec<(Language, JsValue)>);

impl Voices {
    pub fn find() -> Voices {
        let voices = synthesis().and_then(|synthesis| call(&synthesis, "getVoices", &[]));
        let local = |voice: JsValue| {
            property(&voice, "localService")?;
            Some((Language::from_code(&property(&voice, "lang")?.as_string()?)?, voice))
        };
        Voices(
            voices
                .map(|voices| voices.unchecked_into::<Array>().iter().filter_map(local).collect())
                .unwrap_or_default(),
        )
    }

    pub fn of(&self, language: Language) -> Option<&JsValue> {
        self.0.iter().find(|(spoken, _)| *spoken == language).map(|(_, voice)| voice)
    }
}

fn synthesis() -> Option<JsValue> {
    property(&window(), "speechSynthesis")
}

pub fn on_voices_changed(handler: Box<dyn FnMut()>) {
    if let Some(synthesis) = synthesis() {
        let _ = Reflect::set(&synthesis, &"onvoiceschanged".into(), &Closure::wrap(handler).into_js_value());
    }
}

pub fn say(text: &str, voice: &JsValue) -> Option<()> {
    let (synthesis, utterance) = (synthesis()?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    // A little slower than usual, for a young listener.
    for (name, value) in [("voice", voice.clone()), ("lang", property(voice, "lang")?), ("rate", 0.9.into())] {
        let _ = Reflect::set(&utterance, &name.into(), &value);
    }
    hush();
    call(&synthesis, "speak", &[&utterance]).map(drop)
}

pub fn hush() {
    if let Some(synthesis) = synthesis() {
        call(&synthesis, "cancel", &[]);
    }
}
