//! The guide's voice.

use crate::app::State;
use crate::browser::speech;
use web_sys::SpeechSynthesisVoice;
use yew::prelude::*;

/// A voice that arrives after the page has loaded still says the task. A dialog that opens or closes silences it.
#[hook]
pub fn use_voice_over(state: &State, voice: Option<SpeechSynthesisVoice>) {
    use_effect_with(state.dialog, |_| speech::hush);
    use_effect_with((state.utterance.clone(), voice), |(utterance, voice)| {
        if let Some((utterance, voice)) = utterance.as_ref().zip(voice.as_ref()) {
            speech::say(&utterance.text, voice);
        }
        speech::hush
    });
}
