//! Arrows between squares.

use strum::IntoStaticStr;

/// What an arrow says of its move. As text, it is a class of the stylesheet.
#[derive(Clone, Copy, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Arrow {
    Hinted,
    Good,
    Wasted,
}

/// A path from one column and row to another, in a drawing whose squares are 100 wide.
pub fn outline(from: (i32, i32), to: (i32, i32)) -> String {
    let (across, down) = ((to.0 - from.0) * 100, (to.1 - from.1) * 100);
    let (tip, length) = ((to.0 * 100 + 50, to.1 * 100 + 50), (across * across + down * down).isqrt());
    let tail = length - 30;
    let mut outline = String::from("M");
    // Each corner lies so far back from the tip, and so far to one side of the shaft.
    for (back, aside) in [(0, 0), (38, 24), (38, 8), (tail, 8), (tail, -8), (38, -8), (38, -24)] {
        let (x, y) = (tip.0 - (across * back + down * aside) / length, tip.1 - (down * back - across * aside) / length);
        outline += &format!("{x} {y} ");
    }
    outline + "z"
}
