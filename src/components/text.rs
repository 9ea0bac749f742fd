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
fn with_whole_words(text: &str) -> Html {
    let joined = text.split(' ').find(|word| word.contains(['-', '–']) && word.chars().count() <= LONGEST_JOINED_WORD);
    match joined.and_then(|word| Some((word, text.split_once(word)?))) {
        Some((word, (before, after))) => html! {
            <>{ before }<span class="joined">{ word }</span>{ with_whole_words(after) }</>
        },
        None => text.into(),
    }
}
