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

/// A path from one column and row to another, in a drawing whose squares are 100 wide. A knight's is an L.
pub fn outline(from: (i32, i32), to: (i32, i32)) -> String {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let corners = if (across * down).abs() == 2 { bent(across, down) } else { straight(across * 100, down * 100) };
    let (left, top) = (from.0 * 100 + 50, from.1 * 100 + 50);
    format!("M{}z", corners.into_iter().map(|(x, y)| format!("{} {} ", left + x, top + y)).collect::<String>())
}

fn straight(across: i32, down: i32) -> Vec<(i32, i32)> {
    let length = (across * across + down * down).isqrt();
    let tail = length - 30;
    // Each corner lies so far back from the tip, and so far to one side of the shaft.
    let place = |(back, aside)| {
        (across - (across * back + down * aside) / length, down - (down * back - across * aside) / length)
    };
    [(0, 0), (38, 24), (38, 8), (tail, 8), (tail, -8), (38, -8), (38, -24)].map(place).into()
}

fn bent(across: i32, down: i32) -> Vec<(i32, i32)> {
    // Each corner lies so far along the long leg, and so far along the short one.
    let place = |(long, short)| {
        let (x, y) = if across.abs() == 2 { (long, short) } else { (short, long) };
        (x * across.signum(), y * down.signum())
    };
    [(30, -8), (208, -8), (208, 62), (224, 62), (200, 100), (176, 62), (192, 62), (192, 8), (30, 8)].map(place).into()
}
