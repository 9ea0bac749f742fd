//! A line to type on. It is in no `<form>`, which a sandboxed frame may not submit.

use super::{ReformSome, Text};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FieldProps {
    /// Becomes its `data-field`.
    pub name: AttrValue,
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_input: Callback<String>,
    #[prop_or_default]
    pub on_enter: Callback<()>,
}

#[component]
pub fn Field(FieldProps { name, label, value, on_input, on_enter }: &FieldProps) -> Html {
    let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    let onkeydown = on_enter.reform_some(|event: KeyboardEvent| (event.key() == "Enter").then_some(()));
    html! {
        <label class="field plain">
            <Text>{ label }</Text>
            <input type="text" {name} data-field={name} autocomplete="off" {value} {oninput} {onkeydown} />
        </label>
    }
}
