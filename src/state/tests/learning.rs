use super::*;
use crate::core::{Piece, Setup, coach};
use crate::lessons::Lesson;

fn place(tab: &mut Tab, fen: &str) {
    for (square, piece) in Setup::from_fen(fen).unwrap().pieces() {
        tab.act(Action::Board(Input::Take(Held::FromTray(piece)))).press(&square.to_string());
    }
}

fn editor(tab: &Tab) -> &Editor {
    let Screen::Editor(editor) = &tab.state.screen else { panic!("the editor is not open") };
    editor
}

#[test]
fn every_lesson_is_for_one_side_earns_stars_and_leads_to_the_next() {
    assert!(Lesson::all().count() == Lesson::COUNT && Lesson::all().count() >= 16);
    let mut tab = open("mode=lesson");
    for lesson in Lesson::all() {
        assert_eq!((tab.state.round.plan.start, tab.shown().mode), (Start::Lesson(lesson), "lesson"));
        assert!(lesson.position().lone_side().is_some());
        assert_eq!(tab.finish().state.results.stars(&format!("lesson-{}", lesson.number())), 3);
        tab.act(Action::Next);
    }
    assert_eq!(tab.shown().mode, "memory");
}

#[test]
fn the_lesson_on_making_room_needs_a_move_away_from_home() {
    let mut tab = open("lesson=15");
    let game = &tab.finish().state.round.game;
    assert!((0..).zip(game.moves()).any(|(index, &played)| coach::makes_room(game.position_after(index), played)));
}

#[test]
fn only_a_home_that_a_piece_can_take_shows_its_picture() {
    let homes = |fen| crate::core::tests::position(fen).awaited_homes();
    assert_eq!(homes("8/8/8/8/5B2/8/8/8"), [square("c1")]);
    assert_eq!(homes("8/8/8/8/8/8/R2K4/R7"), [square("e1"), square("h1")]);
}

#[test]
fn the_memory_test_explains_mistakes_and_counts_failed_checks() {
    let mut tab = open("mode=memory&side=white&lang=en");
    place(&mut tab, "8/8/8/8/8/8/8/RNBKQBN1");
    let said = &tab.act(Action::Memory(MemoryAction::Check)).state.announcement.text;
    assert!(said.starts_with("White king on d1: The queen stands on her own colour"), "{said}");
    tab.press("d1e1").act(Action::Memory(MemoryAction::Check));
    assert_eq!(tab.state.announcement.text, "You still have 1 piece to place.");
    place(&mut tab, "8/8/8/8/8/8/8/7R");
    assert_eq!(tab.shown().result, "none");
    assert_eq!(tab.act(Action::Memory(MemoryAction::Check)).shown().result, "solved");
    assert_eq!(tab.state.results.stars(Memory::RESULT_NAME), 2);
}

#[test]
fn a_tray_holds_only_one_army() {
    let mut tab = open("mode=memory");
    place(&mut tab, "8/8/8/8/8/8/8/KKRRR3");
    assert_eq!(tab.shown().fen, "8/8/8/8/8/8/8/K1RR4");
}

#[test]
fn the_editor_shares_and_plays_only_what_can_be_played() {
    let mut tab = open("mode=editor&lang=en");
    let edit = |tab: &mut Tab, action| tab.act(Action::Editor(action)).state.shared_query();
    assert_eq!(edit(&mut tab, EditorAction::Type("8/8/8".into())), None);
    assert_eq!((editor(&tab).fen().as_str(), tab.act(Action::PlayEdited).shown().mode), ("8/8/8", "editor"));
    edit(&mut tab, EditorAction::Type("8/8/r7/8/8/R7/8/8 w - - 0 1".into()));
    tab.act(Action::Board(Input::Take(Held::FromTray(Piece::from_letter('N').unwrap())))).press("c3");
    tab.act(Action::Board(Input::Take(Held::Eraser))).press("a3");
    assert_eq!(tab.act(Action::OpenEditor).shown().fen, "8/8/r7/8/8/2N5/8/8");
    for choice in [Choice::Mode(Mode::Computer), Choice::Seconds(60)] {
        edit(&mut tab, EditorAction::Choose(choice));
    }
    let link = "fen=8/8/r7/8/8/2N5/8/8&mode=computer&side=white&level=1&time=60&hints=0&lang=en";
    assert_eq!(edit(&mut tab, EditorAction::Choose(Choice::Hints(false))).unwrap(), link);
    assert_eq!(tab.act(Action::PlayEdited).state.round.plan, open(link).state.round.plan);
}

#[test]
fn the_worksheet_has_six_tasks_that_end_with_the_position_on_the_screen() {
    let tab = open(ROOKS);
    let tasks = worksheet::tasks(&tab.state);
    assert_eq!(tasks.len(), 6);
    assert_eq!([tasks[4].fen(), tasks[5].fen()], ["8/8/8/8/8/R7/8/8", "8/8/r7/8/8/8/8/8"]);
    let mut known = Solutions::default();
    assert!(tasks.iter().all(|&task| answer(&mut known, |known| coach::shortest_game(task, known)).moves().len() < 9));
}

#[test]
fn a_public_address_is_read_as_a_teacher_types_it() {
    let read = [" school.example/chess/?variant=2 ", "http://10.0.0.2:8080/", "C:\\game.html", "https://a.example/\"x"];
    let expected = [Some("https://school.example/chess/"), Some("http://10.0.0.2:8080/"), None, None];
    assert_eq!(read.map(Settings::read_public_address), expected.map(|it| it.map(String::from)));
}
