//! Turns a mouse, a finger or a pen into `Input`: presses and drags on squares and on a tray's pieces.
//!
//! The views only mark their elements: `data-square` or `data-tray` says what one is, `data-grab` that its piece can
//! be picked up, and `data-on` where a piece on the board stands. A dragged piece is moved here, with no rendering.

use super::{document, find, listen};
use crate::core::{Piece, Square};
use crate::state::{Held, Input};
use gloo_events::EventListener;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, PointerEvent};

/// A press that wobbles by less than this many pixels is still a tap.
const WOBBLE: f64 = 10.0;
/// The click that ends a press comes within this many milliseconds of it.
const CLICK_DELAY: f64 = 500.0;

#[derive(Default)]
enum Gesture {
    #[default]
    Idle,
    /// A finger rests where there is nothing to pick up. It acts when it lifts, unless it scrolls the page first.
    Touching(Press),
    /// A piece is under the pointer. Lifting lets go of it only if it was in hand before this press.
    Holding {
        press: Press,
        was_held: bool,
    },
    Dragging {
        press: Press,
        was_held: bool,
        piece: HtmlElement,
    },
}

struct Press {
    pointer: i32,
    spot: Element,
    start: (f64, f64),
}

#[derive(Default)]
struct Hands {
    gesture: Gesture,
    /// When a pointer last lifted, until the click that follows it.
    lifted_at: Option<f64>,
}

/// Reports input for as long as the listeners are kept.
pub fn watch(report: Rc<dyn Fn(Input)>) -> Vec<EventListener> {
    type Handler = fn(&mut Hands, &PointerEvent) -> Option<Input>;
    let handlers: [(&str, Handler); 6] = [
        ("pointerdown", Hands::down),
        ("pointermove", Hands::moved),
        ("pointerup", Hands::up),
        ("pointercancel", Hands::cancel),
        ("contextmenu", Hands::long_press),
        ("click", Hands::click),
    ];
    let hands = Rc::new(RefCell::new(Hands::default()));
    let attach = |(name, handler): (&'static str, Handler)| {
        let (hands, report) = (hands.clone(), report.clone());
        let on_event = move |event: &Event| {
            let input = handler(&mut hands.borrow_mut(), event.unchecked_ref());
            input.into_iter().for_each(&*report);
        };
        listen(name, Box::new(on_event))
    };
    handlers.into_iter().map(attach).collect()
}

pub fn is_tap(click: &Event) -> bool {
    super::property(click, "pointerType").is_some_and(|kind| kind == "touch")
}

impl Hands {
    fn down(&mut self, event: &PointerEvent) -> Option<Input> {
        // A second finger interrupts the first, and does nothing itself.
        if matches!(self.end(), Gesture::Holding { press, .. } | Gesture::Dragging { press, .. } if press.pointer != event.pointer_id())
        {
            return Some(Input::LetGo);
        }
        // A finger has no use for the focus, and moving it costs a slow tablet a layout.
        if event.pointer_type() == "touch" && closest(event.target()?.dyn_ref()?, "button, [data-square]").is_some() {
            event.prevent_default();
        }
        let spot = spot_of(event).filter(|_| event.button() == 0)?;
        let input = input_at(&spot)?;
        let (can_grab, was_held) = (spot.has_attribute("data-grab"), spot.has_attribute("data-selected"));
        let press = Press { pointer: event.pointer_id(), spot, start: point(event) };
        if can_grab {
            self.gesture = Gesture::Holding { press, was_held };
            (!was_held).then_some(input)
        } else if event.pointer_type() == "mouse" {
            Some(input)
        } else {
            self.gesture = Gesture::Touching(press);
            None
        }
    }

    fn moved(&mut self, event: &PointerEvent) -> Option<Input> {
        self.gesture = match std::mem::take(&mut self.gesture) {
            Gesture::Holding { press, was_held }
                if press.pointer == event.pointer_id() && press.strayed(event, WOBBLE) =>
            {
                Gesture::Dragging { piece: piece_of(&press.spot)?, press, was_held }
            }
            gesture => gesture,
        };
        let Gesture::Dragging { press, piece, .. } = &self.gesture else { return None };
        if press.pointer == event.pointer_id() {
            // Measured each time, since the page may have scrolled or zoomed.
            let (home, (x, y)) = (press.spot.get_bounding_client_rect(), point(event));
            for (name, offset) in
                [("--dx", x - home.x() - home.width() / 2.0), ("--dy", y - home.y() - home.height() / 2.0)]
            {
                let _ = piece.style().set_property(name, &format!("{}px", offset as i32));
            }
            let _ = piece.set_attribute("data-dragged", "");
        }
        None
    }

    fn up(&mut self, event: &PointerEvent) -> Option<Input> {
        self.lifted_at = Some(super::now());
        match self.end_of(event)? {
            Gesture::Idle => None,
            Gesture::Touching(press) => input_at(&press.spot).filter(|_| !press.strayed(event, 3.0 * WOBBLE)),
            Gesture::Holding { was_held, .. } => was_held.then_some(Input::LetGo),
            Gesture::Dragging { press, was_held, .. } => {
                let (x, y) = point(event);
                let under = document().element_from_point(x as f32, y as f32).and_then(|element| spot_around(&element));
                match under.as_ref().and_then(input_at) {
                    _ if under == Some(press.spot) => was_held.then_some(Input::LetGo),
                    Some(Input::Press(square)) => Some(Input::Drop(square)),
                    Some(erase @ Input::Take(Held::Eraser)) => Some(erase),
                    _ => Some(Input::LetGo),
                }
            }
        }
    }

    fn cancel(&mut self, event: &PointerEvent) -> Option<Input> {
        matches!(self.end_of(event)?, Gesture::Holding { .. } | Gesture::Dragging { .. }).then_some(Input::LetGo)
    }

    /// A child who holds a piece while thinking must not get the browser's menu.
    fn long_press(&mut self, event: &PointerEvent) -> Option<Input> {
        if !matches!(self.gesture, Gesture::Idle) {
            event.prevent_default();
        }
        None
    }

    /// Screen readers, and the keyboard on a tray, click with no pointer.
    fn click(&mut self, event: &PointerEvent) -> Option<Input> {
        let ends_a_press = self.lifted_at.take().is_some_and(|lifted| super::now() - lifted < CLICK_DELAY);
        input_at(&spot_of(event)?).filter(|_| !ends_a_press)
    }

    /// Ends the gesture if it is this pointer's.
    fn end_of(&mut self, event: &PointerEvent) -> Option<Gesture> {
        let (Gesture::Touching(press) | Gesture::Holding { press, .. } | Gesture::Dragging { press, .. }) =
            &self.gesture
        else {
            return None;
        };
        (press.pointer == event.pointer_id()).then(|| self.end())
    }

    fn end(&mut self) -> Gesture {
        if let Gesture::Dragging { piece, .. } = &self.gesture {
            let _ = piece.remove_attribute("data-dragged");
        }
        std::mem::take(&mut self.gesture)
    }
}

impl Press {
    fn strayed(&self, event: &PointerEvent, distance: f64) -> bool {
        let (x, y) = point(event);
        (x - self.start.0).abs().max((y - self.start.1).abs()) > distance
    }
}

fn point(event: &PointerEvent) -> (f64, f64) {
    (event.client_x().into(), event.client_y().into())
}

fn spot_of(event: &Event) -> Option<Element> {
    spot_around(event.target()?.dyn_ref()?)
}

fn spot_around(element: &Element) -> Option<Element> {
    closest(element, "[data-square], [data-tray]")
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok()?
}

fn input_at(spot: &Element) -> Option<Input> {
    if let Some(name) = spot.get_attribute("data-square") {
        return Square::parse(&name).map(Input::Press);
    }
    let letter = spot.get_attribute("data-tray")?.chars().next()?;
    Some(Input::Take(Piece::from_letter(letter).map_or(Held::Eraser, Held::FromTray)))
}

fn piece_of(spot: &Element) -> Option<HtmlElement> {
    match spot.get_attribute("data-square") {
        Some(name) => find(&format!("[data-on={name}]")),
        None => spot.first_element_child().map(JsCast::unchecked_into),
    }
}
