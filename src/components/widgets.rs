//! The small parts that the views are made of.

use super::art::icon;
use yew::prelude::*;
use yew::virtual_dom::{VTag, VText};

/// Text, in an element of its own that is replaced when the text changes. A browser's page translation swaps text
/// nodes for its own, after which changing one does nothing and placing a node beside one panics. So all text on the
/// page goes through here.
pub fn text(content: &str) -> Html {
    let mut span = VTag::new("span");
    span.key = Some(content.into());
    span.add_child(VText::new(content.to_owned()).into());
    span.into()
}

/// An element that holds only text.
pub fn line(tag: &'static str, class: &'static str, content: &str) -> Html {
    group(tag, class, vec![text(content)])
}

/// An element with no attribute but its class. It compiles to far less than `html!` does.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    group("div", class, children)
}

/// A set of controls that a screen reader names as a whole.
pub fn labelled(class: &'static str, label: &'static str, children: Vec<Html>) -> Html {
    html! { <div {class} role="group" aria-label={label}>{ children }</div> }
}

/// An element that outsiders find by a `data-` attribute, which holds its value as its content does.
pub fn datum(class: &'static str, name: &'static str, value: &str) -> Html {
    let mut element = VTag::new("b");
    element.add_attribute("class", class);
    element.add_attribute(name, value.to_owned());
    element.add_child(text(value));
    element.into()
}

/// The value of an attribute that is present only while it holds.
pub fn flag(holds: bool) -> Option<&'static str> {
    holds.then_some("")
}

pub fn aria(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}

#[derive(Default)]
pub struct Button {
    name: String,
    label: String,
    picture: Html,
    class: &'static str,
    hides_label: bool,
    pressed: Option<bool>,
    disabled: bool,
}

impl Button {
    /// `name` becomes its `data-action`.
    pub fn new(name: &str, label: &str) -> Button {
        Button { name: name.into(), label: label.into(), ..Button::default() }
    }

    pub fn icon(self, name: &str) -> Button {
        self.picture(icon(name))
    }

    /// A character as its picture.
    pub fn sign(self, sign: &str) -> Button {
        self.picture(html! { <span class="sign" aria-hidden="true">{ text(&format!("{sign} ")) }</span> })
    }

    pub fn picture(self, picture: Html) -> Button {
        Button { picture, ..self }
    }

    pub fn class(self, class: &'static str) -> Button {
        Button { class, ..self }
    }

    /// Shows only the picture. The label stays for screen readers and as a tooltip.
    pub fn wordless(self) -> Button {
        Button { hides_label: true, ..self }
    }

    pub fn pressed(self, pressed: bool) -> Button {
        Button { pressed: Some(pressed), ..self }
    }

    /// A disabled button keeps the focus, so a keyboard user doesn't lose their place.
    pub fn enabled(self, enabled: bool) -> Button {
        Button { disabled: !enabled, ..self }
    }

    pub fn view(self, onclick: Callback<MouseEvent>) -> Html {
        let tooltip = self.hides_label.then(|| AttrValue::from(self.label.clone()));
        html! {
            <button
                key={self.name.as_str()}
                type="button"
                class={format!("button {}{}", self.class, if self.hides_label { " wordless" } else { "" })}
                data-action={self.name.clone()}
                title={tooltip.clone()}
                aria-label={tooltip}
                aria-pressed={self.pressed.map(aria)}
                aria-disabled={self.disabled.then_some("true")}
                onclick={(!self.disabled).then_some(onclick)}
            >
                { self.picture }
                if !self.hides_label { { line("span", "label", &self.label) } }
            </button>
        }
    }
}
