//! A class is the same in whatever order its parts come, and a damaged part costs only that part.

use super::*;
use crate::formats::storage::Archive;
use std::sync::LazyLock;

#[test]
fn tabs_that_read_the_class_at_one_moment_keep_each_others_reports() {
    let device = Device::default();
    gradebook_on(&device).read(&link("Ana", 9));
    let mut stores = [(); 5].map(|()| device.store());
    let mut tabs = stores.each_mut().map(Archive::open);
    let before = tabs.each_mut().map(|archive| archive.bundles().remove(0));
    for ((archive, mut bundle), tag) in tabs.iter_mut().zip(before).zip(1..) {
        let report = report(&mut all_done(HOMEWORK), &format!("Elev {tag}"), tag);
        super::super::matching::admit(&mut archive.school, "", &report.sender, TODAY);
        bundle.add(report);
        archive.replace(&bundle);
        archive.save();
    }
    assert_eq!(rows(&gradebook_on(&device)).iter().filter(|row| row.ends_with(" 3 3 3")).count(), 6);
}

#[test]
fn the_class_of_format_2_is_taken_over_once_and_names_what_is_damaged() {
    let file: serde_json::Value = serde_json::from_str(include_str!("../../../../tests/data/backup-v2.json")).unwrap();
    let (mut device, mut class) = (Device::default(), file["class"].clone());
    device.set("pozitia-initiala:2:class", &class.to_string());
    let mut gradebook = gradebook_on(&device);
    assert_eq!((rows(&gradebook), &gradebook.losses), (vec!["Bogdan 2 2 2".into()], &Vec::new()));
    gradebook.edit(Edit::RemoveClass("1".into()));
    assert!(rows(&gradebook_on(&device)).is_empty());

    let cut = link("Ana", 1).split_once('#').unwrap().1[..40].to_owned();
    class["reports"].as_array_mut().unwrap().push(cut.into());
    device.set("pozitia-initiala:2:class", &class.to_string());
    let gradebook = gradebook_on(&device);
    assert_eq!((rows(&gradebook).len(), gradebook.losses), (1, vec![Loss::Report("Ana".into())]));
}

#[test]
fn a_damaged_part_of_a_file_or_of_the_device_costs_only_that_part_and_is_named() {
    let (file, whole) = backup();
    for (good, bad, loss, count) in [
        (r#""stars":3"#, r#""stars":9"#, Loss::Item(String::new()), 3),
        (r#""reports":["A"#, r#""reports":["B"#, Loss::Report("Bogdn".into()), 3),
        (r#""Bogdan""#, "7", Loss::Record, 2),
        (r#""name":"Ana""#, r#""name":7"#, Loss::Item(String::new()), 4),
    ] {
        let mut gradebook = gradebook_on(&Device::default());
        for _ in 0..2 {
            gradebook.restore(&file.replacen(good, bad, 1));
            assert_eq!(gradebook.reply, Reply::Restored(Ok(Restored { players: 2, losses: vec![loss.clone()] })));
            assert_eq!((rows(&gradebook).len(), whole.len()), (count, 3), "{bad}");
        }
    }
    let mut device = Device::default();
    device.open("").add_player("Ana").follow("lesson=1").finish();
    let mut gradebook = gradebook_on(&device);
    device.set("pozitia-initiala:3:player:2:result:rook-1", "{");
    let (file, mut elsewhere) = (gradebook.backup(), gradebook_on(&Device::default()));
    elsewhere.restore(&file);
    assert_eq!((&gradebook.reply, rows(&elsewhere)), (&Reply::Saved(vec![Loss::Item("Ana".into())]), rows(&gradebook)));
}

#[test]
fn a_file_from_before_a_slip_was_mended_does_not_bring_it_back() {
    let device = Device::default();
    device.open("step=rook-1").press("c3").finish();
    let file = gradebook_on(&device).backup();
    device.open("step=rook-1").finish();
    let mut gradebook = gradebook_on(&device);
    gradebook.restore(&file);
    assert_eq!(gradebook.overview.table.common_slips(), []);
}

/// Reports, and files saved between corrections of one name.
static PARTS: LazyLock<Vec<(bool, String)>> = LazyLock::new(|| {
    let other = report(open("tasks=row-5,king-1").finish(), "Ana", 1).link(GAME);
    let reports = [muddled("Ștefan"), link("stefan", 7), link("Ana", 1), link("Ana", 2), other];
    let mut gradebook = reading(&reports[0]);
    let files = ["Zamfir", "Fane", "Ion", "Ștefan Pop"].map(|name| {
        gradebook.rename(&gradebook.overview.pupils()[0].name.clone(), name);
        gradebook.backup()
    });
    reports.map(|text| (false, text)).into_iter().chain(files.map(|text| (true, text))).collect()
});

/// The rows of each homework.
fn tables_after(order: &[usize]) -> Vec<Vec<String>> {
    let device = Device::default();
    let mut tabs = [gradebook_on(&device), gradebook_on(&device)];
    for (turn, (is_file, text)) in order.iter().map(|&index| PARTS[index].clone()).enumerate() {
        tabs[turn % 2].act(if is_file { ClassAction::Restore(Ok(text)) } else { ClassAction::Read(Ok(text)) });
    }
    let mut gradebook = gradebook_on(&device);
    let homeworks: Vec<Id> = gradebook.overview.school.homeworks.iter().map(|(id, _)| id.clone()).collect();
    let table = |id| {
        let mut rows = rows(gradebook.act(ClassAction::Show(Selection { homework: Some(id), ..Selection::default() })));
        rows.sort();
        rows
    };
    homeworks.into_iter().map(table).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn reports_and_files_give_the_same_class_in_any_order_and_however_often(
        order in Just((0..9).chain([0, 3, 5, 6]).collect::<Vec<usize>>()).prop_shuffle(),
    ) {
        let tables = tables_after(&order);
        prop_assert_eq!(&tables, &tables_after(&Vec::from_iter(0..9)));
        prop_assert!(tables.contains(&["Ana 3 3 3", "Ana 3 3 3", "Ștefan Pop 3 3 3"].map(String::from).to_vec()));
    }
}
