//! What the table shows, and its export.

use super::*;

#[test]
fn one_name_is_one_pupil_whose_best_counts_and_nameless_children_stay_apart() {
    let chat =
        [muddled("Ștefan"), link("stefan", 7), muddled("Ştefan"), link("", 1111), link("", 2222), link("", 1111)];
    let gradebook = reading(&chat.join("\n"));
    assert_eq!(rows(&gradebook), ["Ștefan 3 3 3", "Vulpe 1111 3 3 3", "Vulpe 2222 3 3 3"]);
    assert!(matches!(gradebook.reply, Reply::Read { added: 5, repeated: 1, .. }));
}

#[test]
fn the_devices_own_players_are_in_the_table_once() {
    let device = Device::default();
    let mut tab = device.open(HOMEWORK);
    assert!(rows(&gradebook_on(&device)).is_empty());
    tab.hint().finish().act(Action::Show(Dialog::Send));
    let own = tab.state.roster.current();
    let sent = report(&mut tab, "", own.tag).link(GAME);
    tab.add_player("Ana").follow("step=king-1").finish();
    let mut gradebook = gradebook_on(&device);
    gradebook.read(&sent);
    let fox = format!("Vulpe {:04}", own.tag);
    assert_eq!(rows(&gradebook), ["Ana - - -".to_owned(), format!("{fox} 2 - -")]);
    assert!(gradebook.overview.table.rows[1].marks[0].as_ref().unwrap().score.is_assisted);
    let homework = Some(gradebook.overview.homeworks()[1].0.clone());
    gradebook.act(ClassAction::Show(Selection { homework, ..Selection::default() }));
    assert_eq!(rows(&gradebook), ["Ana - 3".to_owned(), format!("{fox} 2 -")]);
}

#[test]
fn the_table_counts_who_has_yet_to_finish_and_names_the_devices_own_rows() {
    let device = Device::default();
    device.open("").add_player("Profesor").follow(HOMEWORK).finish();
    let mut gradebook = gradebook_on(&device);
    gradebook.read(&link("Ana", 1));
    assert_eq!((gradebook.overview.table.unfinished(), reading(&link("Ana", 1)).overview.table.unfinished()), (1, 0));
    gradebook.edit(Edit::RemoveClass("1".into()));
    assert_eq!(rows(&gradebook), ["Profesor 3 - -", "Vulpe 5001 - - -"]);
    assert_eq!(gradebook.overview.own_players, ["Vulpe 5001", "Profesor"]);
}

#[test]
fn the_export_has_a_byte_order_mark_semicolons_and_no_formula() {
    let gradebook = reading(&[muddled("Ștefan; \"Fane\""), link("=1+1", 1), link("1-2", 2)].join(" "));
    let expected = "\u{feff}Elev;Turnul 3;Varianta 1;Ordinea 5;Ajutor folosit;Greșeli\r\n'=1+1;3;3;3;;\r\n'1-2;3;3;3;;\r\n\
        \"Ștefan; \"\"Fane\"\"\";2;2;2;Turnul 3 (cu ajutor);confundă regele cu dama\r\n";
    assert_eq!(csv(&gradebook.overview.table, Language::default()), expected);
}

#[test]
fn a_field_with_a_comma_is_quoted() {
    assert!(csv(&reading(&link("Pop, Ana", 1)).overview.table, Language::default()).contains("\"Pop, Ana\";3"));
}
