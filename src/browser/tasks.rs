//! Putting work in the browser's next task.

use gloo_utils::window;
use wasm_bindgen::prelude::*;
use web_sys::PointerEvent;

// web-sys has this only behind its unstable flag.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = scheduler, js_name = postTask)]
    fn post_task(work: &JsValue, options: &JsValue) -> Result<JsValue, JsValue>;
}

pub fn can_post_tasks() -> bool {
    js_sys::Reflect::has(&window(), &"scheduler".into()).unwrap_or(false)
}

/// Where the browser offers no such thing, it does the work at once. A timer would always wait for the next frame.
pub fn in_next_task(work: impl Fn() + Clone + 'static) {
    let options = js_sys::JSON::parse(r#"{ "priority": "user-blocking" }"#).unwrap_or_default();
    if post_task(&Closure::once_into_js(work.clone()), &options).is_err() {
        work();
    }
}

pub fn is_in_fingers_click() -> bool {
    let event = window().event().dyn_into::<PointerEvent>();
    event.is_ok_and(|event| event.type_() == "click" && event.pointer_type() == "touch")
}
