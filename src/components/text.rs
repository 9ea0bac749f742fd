//! All text on the page goes through here.

use yew::prelude::*;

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
    html! { <@{*tag} key={children.as_str()} class={*class}>{ children }</@> }
}
