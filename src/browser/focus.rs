//! The keyboard's focus.

use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, KeyboardEvent};

pub fn focused() -> Option<HtmlElement> {
    document()
        .active_element()
        .map(JsCast::unchecked_into)
        .filter(|element| Some(element) != document().body().as_ref())
}

/// Moves the focus without scrolling.
pub fn focus_in_place(target: &HtmlElement) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = target.focus_with_options(&options);
}

/// Makes Tab go round within an element.
pub fn keep_tab_within(element: &HtmlElement, event: &KeyboardEvent) -> Option<()> {
    let stops = element.query_selector_all("button, a, input, select, textarea, [tabindex='0']").ok()?;
    let (first, last) = (stops.get(0)?, stops.get(stops.length().checked_sub(1)?)?);
    let (edge, other_edge) = if event.shift_key() { (first, last) } else { (last, first) };
    let active = focused()?;
    if edge == **active || (event.shift_key() && active == *element) {
        event.prevent_default();
        other_edge.unchecked_into::<HtmlElement>().focus().ok()?;
    }
    Some(())
}
