//! The one kind of button.

use super::art::icon;
use super::element::{aria, element, keyed, line, text};
use std::rc::Rc;
use yew::prelude::*;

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
        self.picture(
            element!("span", ["class" = "sign", "aria-hidden" = "true"], vec![text(&format!("{sign} "))]).into(),
        )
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
        let label = if self.hides_label { Html::default() } else { line("span", "label", &self.label) };
        let tooltip = self.hides_label.then(|| AttrValue::from(self.label));
        let name: Rc<str> = self.name.into();
        let mut button = element!(
            "button",
            [
                "type" = "button",
                "class" = ["button ", self.class, if self.hides_label { " wordless" } else { "" }].concat(),
                "data-action" = name.clone(),
                "title" = tooltip.clone(),
                "aria-label" = tooltip,
                "aria-pressed" = self.pressed.map(aria),
                "aria-disabled" = self.disabled.then_some("true"),
            ],
            vec![self.picture, label],
        );
        if !self.disabled {
            button.set_listeners(Box::new([Some(Rc::new(yew::html::onclick::Wrapper::new(onclick)))]));
        }
        keyed(name.into(), button)
    }
}
