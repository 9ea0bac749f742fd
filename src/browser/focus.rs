//! The keyboard's focus.

use super::find;
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement, KeyboardEvent};

pub fn open_dialog() -> Option<HtmlElement> {
    find("[role=dialog]")
}

pub fn dialog_without_focus() -> Option<HtmlElement> {
    open_dialog().filter(|dialog| !dialog.contains(focused().as_deref().map(AsRef::as_ref)))
}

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

/// Scrolls one of the open dialog's elements to its middle, unless that is well in view, and gives another the focus.
/// `scrollIntoView` would scroll a host's page too.
pub fn reveal_in_dialog(shown: &str, focused: &str) {
    let within = |selector: &str| open_dialog()?.query_selector(selector).ok()?;
    let middle = |element: &Element| {
        let bounds = element.get_bounding_client_rect();
        (bounds.top() + bounds.height() / 2.0) as i32
    };
    if let Some(shown) = within(shown) {
        // A part of the dialog may scroll by itself.
        for scroller in [within("[data-scrolls]"), open_dialog().map(Element::from)].into_iter().flatten() {
            let distance = middle(&shown) - middle(&scroller);
            if distance.abs() > scroller.client_height() / 4 {
                scroller.set_scroll_top(scroller.scroll_top() + distance);
            }
        }
    }
    if let Some(element) = within(focused) {
        focus_in_place(element.unchecked_ref());
    }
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
