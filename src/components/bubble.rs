//! The ways in which the game talks to the child.

use super::{Button, Icon, Stars, Symbol, Text, flag};
use crate::app::use_device;
use crate::browser::speech;
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct BubbleProps {
    /// The speaker's picture.
    pub children: Html,
    pub sentence: AttrValue,
    /// What the last press has to teach. It takes the sentence's place.
    #[prop_or_default]
    pub remark: Option<AttrValue>,
}

#[component]
pub fn Bubble(BubbleProps { children, sentence, remark }: &BubbleProps) -> Html {
    html! {
        <div class={classes!("bubble", remark.is_some().then_some("remark"))}>
            <div class="picture">
                if remark.is_some() {
                    <Icon symbol={Symbol::Warning} />
                } else {
                    { children.clone() }
                }
            </div>
            <div class="words">
                <p data-message=""><Text>{ remark.clone().unwrap_or_default() }</Text></p>
                if remark.is_none() {
                    <Text tag="p">{ sentence }</Text>
                }
            </div>
            <ReadAloud words={remark.as_ref().unwrap_or(sentence)} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CelebrationProps {
    pub stars: Option<u8>,
    /// Is shown where there are no stars.
    #[prop_or(Symbol::Trophy)]
    pub symbol: Symbol,
    pub headline: AttrValue,
    pub reason: AttrValue,
    #[prop_or_default]
    pub note: AttrValue,
}

#[component]
pub fn Celebration(&CelebrationProps { stars, symbol, ref headline, ref reason, ref note }: &CelebrationProps) -> Html {
    let texts = use_texts();
    html! {
        <div class="bubble result">
            <div class="picture">
                if let Some(won) = stars {
                    <div class="award" role="img" aria-label={(texts.chess.stars)(won)} data-stars={won.to_string()}>
                        <Stars {won} />
                    </div>
                } else {
                    <Icon {symbol} />
                }
            </div>
            <div class="words">
                <Text tag="h2">{ headline }</Text>
                <Text tag="p">{ reason }</Text>
                <Text tag="p" class="note">{ note }</Text>
            </div>
            <ReadAloud words={format!("{headline} {reason}")} />
        </div>
    }
}

/// What a warning is about. Outsiders find the first two by their page attributes.
#[derive(Clone, Copy, PartialEq)]
pub enum Concern {
    BadInput,
    Unsaved,
    Other,
}

#[derive(PartialEq, Properties)]
pub struct WarningProps {
    pub sentences: Vec<String>,
    pub concern: Concern,
}

#[component]
pub fn Warning(WarningProps { sentences, concern }: &WarningProps) -> Html {
    html! {
        <div class="error" role="alert" data-error={flag(*concern == Concern::BadInput)}
            data-notice={flag(*concern == Concern::Unsaved)}>
            <Icon symbol={Symbol::Warning} />
            <div>
                for sentence in sentences {
                    <p><Text>{ sentence.clone() }</Text></p>
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ReadAloudProps {
    pub words: AttrValue,
}

/// Nothing, on a device that has no voice for the language.
#[component]
pub fn ReadAloud(ReadAloudProps { words }: &ReadAloudProps) -> Html {
    let (label, voice, words) = (use_texts().page.read_aloud, use_device().voice, words.clone());
    html! {
        if let Some(voice) = voice {
            <Button name="read-aloud" {label} icon={Symbol::Speak} class="tool" wordless=true
                onclick={move |_| speech::say(&words, &voice)} />
        }
    }
}
