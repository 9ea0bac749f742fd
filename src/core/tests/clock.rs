use super::*;

#[test]
fn only_the_running_side_is_charged_however_often_the_clock_is_read() {
    let mut clock = Clock::new(60, BySide::default());
    for (side, now) in [(Some(Side::White), 500), (Some(Side::White), 501), (Some(Side::Black), 3500), (None, 4500)] {
        clock.run_for(side, now);
    }
    clock.run_for(None, 9000);
    assert_eq!([Side::White, Side::Black].map(|side| clock.left(side)), [Some(57_000), Some(59_000)]);
    assert_eq!(clock.seconds_played(), 4);
}

#[test]
fn a_device_that_slept_loses_no_time() {
    let mut clock = Clock::new(60, BySide::default());
    clock.run_for(Some(Side::White), 0);
    clock.run_for(Some(Side::White), 600_000);
    assert_eq!(clock.left(Side::White), Some(60_000));
}

#[test]
fn the_face_shows_zero_only_when_the_time_is_gone() {
    assert_eq!([0, 1, 59_001, 65_000, 3_600_000].map(clock_face), ["0:00", "0:01", "1:00", "1:05", "60:00"]);
}
