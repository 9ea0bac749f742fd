//! Homework over weeks and years.

use super::*;
use crate::formats::link::Options;

const WEEK: u64 = 7 * 24 * 3600;

#[test]
fn the_page_opens_on_the_latest_homework_with_who_is_missing_and_its_slips_alone() {
    let (device, next) = (Device::default(), "tasks=king-1&class=iib");
    let mut gradebook = gradebook_on(&device);
    gradebook.add_class("II A", &["Mara"]).add_class("II B", &["Ana", "Dan"]).read(&muddled("Ana"));
    assert_eq!(gradebook.overview.table.common_slips().len(), 1);
    gradebook.apply(ClassAction::Give(Options::from_query(next).course), TODAY + WEEK);
    gradebook.apply(ClassAction::Read(Ok(report(&mut all_done(next), "Ana", 7).link(GAME))), TODAY + 2 * WEEK);

    let later = gradebook_on(&device);
    assert_eq!((rows(&later), later.overview.table.common_slips()), (vec!["Ana 3".into(), "Dan -".into()], vec![]));
    assert_eq!(Vec::from_iter(later.overview.homeworks().iter().map(|(_, it)| it.date)), [TODAY + WEEK, TODAY]);
}

/// A browser gives a site some five million characters.
#[test]
fn five_years_of_three_classes_take_under_half_of_the_storage() {
    let (device, names) = (Device::default(), Vec::from_iter((0..26).map(|it| format!("Popescu Alexandra{it}"))));
    let mut gradebook = gradebook_on(&device);
    let size = || device.keys().iter().map(|key| key.len() + device.get(key).unwrap().len()).sum::<usize>();
    gradebook.add_class("II B", &Vec::from_iter(names.iter().map(String::as_str)));
    let sizes = [1, 2, 3, 4, 5, 6].map(|lesson| {
        let course = HomeworkDraft::of(ready_set(Ready::Week, lesson), "Săptămâna 1".into()).course().unwrap();
        let mut tab = all_done(&format!("{}&class=iib", Query::of_course(&course)));
        gradebook
            .read(&(1..).zip(&names).map(|(tag, name)| report(&mut tab, name, tag).link(GAME)).collect::<String>());
        assert_eq!(gradebook.overview.table.missing().count(), 0);
        size()
    });
    let (register, week) = (sizes[0], (sizes[5] - sizes[0]) / 5);
    assert!(5 * 3 * (register + 30 * week) < 2_500_000, "{sizes:?}");
}
