//! Tells a tap from a drag and from a swipe that scrolls the page. It needs no browser.

use super::{Input, Spot};

/// A press that wobbles by less than this many pixels is still a tap.
const WOBBLE: i32 = 10;

/// What a spot offers to a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Nothing,
    /// A piece that can't be picked up now.
    Fixed,
    /// A piece that can be picked up.
    Loose,
    /// The piece that has been picked up.
    InHand,
}

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub is_mouse: bool,
    pub x: i32,
    pub y: i32,
}

/// The press under way, if any.
#[derive(Default)]
pub struct Gesture(Option<Press>);

#[derive(Clone, Copy)]
struct Press {
    start: Pointer,
    spot: Spot,
    grip: Grip,
    is_drag: bool,
}

impl Gesture {
    pub fn down(&mut self, pointer: Pointer, spot: Spot, grip: Grip) -> Option<Input> {
        match self.0.filter(|first| first.start.id != pointer.id) {
            // A second finger on the other half is the other child's, and leaves the first alone.
            Some(first) if spot.half() != first.spot.half() && grip == Grip::Fixed => return Some(spot.press()),
            Some(first) if first.grip == Grip::Nothing => {}
            Some(first) if spot.half() != first.spot.half() => return None,
            // On the same half it interrupts the first, and does nothing itself.
            Some(_) => return self.0.take().and(Some(Input::LetGo)),
            None => {}
        }
        // A finger on a piece never scrolls the page, so it gets its answer at once, however it goes on.
        if grip == Grip::Fixed || (grip == Grip::Nothing && pointer.is_mouse) {
            self.0 = None;
            return Some(spot.press());
        }
        // A finger with nothing to pick up acts when it lifts, unless it scrolls the page first.
        self.0 = Some(Press { start: pointer, spot, grip, is_drag: false });
        (grip == Grip::Loose).then(|| spot.press())
    }

    /// The spot whose piece this pointer is dragging, if any.
    pub fn moved(&mut self, pointer: Pointer) -> Option<Spot> {
        let press = self.0.as_mut().filter(|press| press.start.id == pointer.id && press.grip != Grip::Nothing)?;
        press.is_drag |= press.distance_to(pointer) > WOBBLE;
        self.dragged()
    }

    pub fn up(&mut self, pointer: Pointer, under: impl FnOnce() -> Option<Spot>) -> Option<Input> {
        let press = self.0.take_if(|press| press.start.id == pointer.id)?;
        if press.grip == Grip::Nothing {
            return (press.distance_to(pointer) <= 3 * WOBBLE).then(|| press.spot.press());
        }
        match if press.is_drag { under() } else { Some(press.spot) } {
            // Lifting lets go of a piece only if it was in hand before this press.
            Some(spot) if spot == press.spot => (press.grip == Grip::InHand).then_some(Input::LetGo),
            Some(Spot::Square(square)) => Some(Input::Drop(square)),
            Some(Spot::Tray(_) | Spot::Eraser) => Some(Input::PutAway),
            None => Some(Input::LetGo),
        }
    }

    pub fn cancel(&mut self, pointer: Pointer) -> Option<Input> {
        let press = self.0.take_if(|press| press.start.id == pointer.id)?;
        (press.grip != Grip::Nothing).then_some(Input::LetGo)
    }

    pub fn dragged(&self) -> Option<Spot> {
        self.0.filter(|press| press.is_drag).map(|press| press.spot)
    }

    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }
}

impl Press {
    fn distance_to(self, pointer: Pointer) -> i32 {
        (pointer.x - self.start.x).abs().max((pointer.y - self.start.y).abs())
    }
}

#[cfg(test)]
#[test]
fn the_other_childs_finger_does_not_cancel_a_press() {
    use crate::core::tests::square;
    let (mut gesture, [white, black]) =
        (Gesture::default(), [1, 2].map(|id| Pointer { id, is_mouse: false, x: 0, y: 0 }));
    assert_eq!(gesture.down(white, Spot::Square(square("c3")), Grip::Nothing), None);
    assert_eq!(gesture.down(black, Spot::Square(square("g8")), Grip::Fixed), Some(Input::Press(square("g8"))));
    assert_eq!([black, white].map(|pointer| gesture.up(pointer, || None)), [None, Some(Input::Press(square("c3")))]);
}
