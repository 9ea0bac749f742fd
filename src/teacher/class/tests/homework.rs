//! The links that the homework form makes.

use super::*;

#[test]
fn each_ready_set_and_each_remedy_opens_as_it_was_ticked() {
    for tasks in Ready::iter()
        .flat_map(|ready| [1, 2, 3, 4, 5, 6].map(|lesson| ready_set(ready, lesson)))
        .chain(Slip::iter().filter(|&slip| slip != Slip::Unknown).map(remedies))
    {
        let course = HomeworkDraft::of(tasks.clone(), "Tema #1 & 2".into()).course().unwrap();
        let tab = open(&Query::of_course(&course).to_string());
        assert_eq!((&tab.state.session.link.course, tab.problems(), !tasks.is_empty()), (&course, String::new(), true));
    }
    assert_eq!(
        Task::named().fold(HomeworkDraft::of(Vec::new(), String::new()), HomeworkDraft::toggled).tasks.len(),
        24
    );
}

#[test]
fn a_position_from_the_editor_keeps_its_side_its_halves_and_its_limits() {
    let link = |options: &str| {
        let homework = HomeworkDraft::of(Vec::new(), String::new()).with_position(&format!("{GAME}?{ROOKS}{options}"));
        Query::of_course(&homework.unwrap().course().unwrap()).to_string()
    };
    assert_eq!(link("&mode=solo&side=black"), "tasks=8/8/r7/8/8/8/8/8&mode=solo");
    assert_eq!(link("&hints=0&time=60"), "tasks=8/8/r7/8/8/R7/8/8&mode=computer&level=1&time=60&hints=0");
}
