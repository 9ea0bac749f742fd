//! The speech bubble in which the game talks to the child.

use super::Ui;
use super::button::Button;
use super::element::{div, line, text};
use crate::browser::speech;
use yew::prelude::*;

/// Shows `sentence`, or in its place what the last press has to teach.
pub fn view(ui: &Ui, picture: Html, sentence: &str) -> Html {
    let remark = ui.state.remark.map(|remark| remark.describe(ui.texts));
    let words = vec![
        html! { <p data-message="">{ text(remark.as_deref().unwrap_or_default()) }</p> },
        line("p", "", if remark.is_some() { "" } else { sentence }),
    ];
    let (class, picture) =
        if remark.is_some() { ("bubble remark", super::art::icon("warning")) } else { ("bubble", picture) };
    div(
        class,
        vec![div("picture", vec![picture]), div("words", words), read_aloud(ui, remark.as_deref().unwrap_or(sentence))],
    )
}

/// Nothing, on a device that has no voice for the language.
pub fn read_aloud(ui: &Ui, words: &str) -> Html {
    let Some(voice) = ui.voice.cloned() else { return Html::default() };
    let words = words.to_owned();
    let say = move |_| {
        speech::say(&words, &voice);
    };
    Button::new("read-aloud", ui.texts.page.read_aloud).icon("speak").class("tool").wordless().view(say.into())
}
