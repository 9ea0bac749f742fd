//! All text on the page goes through here.

use yew::prelude::*;

/// A longer one, such as a pupil's name, may need the break.
const LONGEST_JOINED_WORD: usize = 12;

#[derive(PartialEq, Properties)]
pub struct TextProps {
    pub children: AttrValue,
    #[prop_or("span")]
    pub tag: &'static str,
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// Text, in an element of its own that is replaced when the text changes. A browser's page translation swaps text nodes
/// for its own, after which changing one does nothing and placing a node beside one panics.
#[component]
pub fn Text(TextProps { children, tag, class }: &TextProps) -> Html {
    html! { <@{*tag} key={children.as_str()} class={*class}>{ with_whole_words(children) }</@> }
}

/// A line would break at the hyphen of "într-un", and a child who is learning to read would not know its halves.
fn with_whole_words(mut text: &str) -> Html {
    let is_joined = |word: &&str| word.contains(['-', '–']) && word.chars().count() <= LONGEST_JOINED_WORD;
    let mut parts = Vec::new();
    while let Some(word) = text.split(' ').find(is_joined)
        && let Some((before, after)) = text.split_once(word)
    {
        parts.push(html! { <>{ before }<span class="joined">{ word }</span></> });
        text = after;
    }
    if parts.is_empty() {
        text.into()
    } else {
        html! { <>{ for parts }{ text }</> }
    }
}
