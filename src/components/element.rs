//! Builds elements without `html!`, for those that are drawn by the dozen at every press.
//!
//! `html!` sorts a computed `class` into a hash set, and `VTag::add_attribute` fills a hash map. Both take several times
//! as long as the plain list that is built here.

use std::rc::Rc;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, Key, VTag, VText};

/// `element!("p", ["class" = "note", "title" = maybe], children)`. An attribute whose value is `None` is left out.
macro_rules! element {
    ($tag:expr, [$($name:literal = $value:expr),* $(,)?], $children:expr $(,)?) => {
        $crate::components::element::build(
            $tag,
            &[$($name),*],
            &mut [$(::yew::html::IntoPropValue::into_prop_value($value)),*],
            $children,
        )
    };
}
pub(super) use element;

pub fn build(tag: &'static str, keys: &'static [&str], values: &mut [Option<AttrValue>], children: Vec<Html>) -> VTag {
    let mut element = VTag::new(tag);
    let values = values.iter_mut().map(|value| value.take().map(AttributeOrProperty::Attribute)).collect();
    element.attributes = Attributes::Dynamic { keys, values };
    element.add_children(children);
    element
}

/// The element stays the same one for as long as its key does.
pub fn keyed(key: Key, mut element: VTag) -> Html {
    element.key = Some(key);
    element.into()
}

/// Text, in an element of its own that is replaced when the text changes. A browser's page translation swaps text
/// nodes for its own, after which changing one does nothing and placing a node beside one panics. So all text on the
/// page goes through here.
pub fn text(content: &str) -> Html {
    let content: Rc<str> = content.into();
    keyed(content.clone().into(), element!("span", [], vec![VText::new(content).into()]))
}

/// An element that holds only text.
pub fn line(tag: &'static str, class: &'static str, content: &str) -> Html {
    group(tag, class, vec![text(content)])
}

/// An element with no attribute but its class.
pub fn group(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    element!(tag, ["class" = (!class.is_empty()).then_some(class)], children).into()
}

pub fn div(class: &'static str, children: Vec<Html>) -> Html {
    group("div", class, children)
}

/// A set of controls that a screen reader names as a whole.
pub fn labelled(class: &'static str, label: &'static str, children: Vec<Html>) -> Html {
    element!("div", ["class" = class, "role" = "group", "aria-label" = label], children).into()
}

/// An element that outsiders find by one `data-` attribute, which holds its value as its content does.
pub fn datum(name: &'static [&str; 1], value: String) -> Html {
    let content = vec![text(&value)];
    build("b", name, &mut [Some(value.into())], content).into()
}

/// The value of an attribute that is present only while it holds.
pub fn flag(holds: bool) -> Option<&'static str> {
    holds.then_some("")
}

pub fn aria(holds: bool) -> &'static str {
    if holds { "true" } else { "false" }
}
