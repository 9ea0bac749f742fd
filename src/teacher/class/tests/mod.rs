mod homework;
mod locking;
mod matching;
mod merging;
mod registers;
mod rows;
mod years;

use super::chat::LONGEST_CHAT;
use super::editing::Edit;
use super::export::csv;
use super::*;
use crate::app::tests::*;
use crate::browser::Storage;
use crate::formats::report::Report;
use crate::formats::school::Id;
use crate::formats::storage::Restored;
use crate::model::{ChatError, Flaw, Language, Loss, Ready, RestoreError, Slip};
use crate::teacher::homework::{HomeworkDraft, ready_set, remedies};
use proptest::prelude::*;
use strum::IntoEnumIterator;

const GAME: &str = "https://scoala.example/sah/";
const HOMEWORK: &str = "tasks=rook-3,variant-1,row-5&mode=solo&title=Tema+1";

fn report(tab: &mut Tab, name: &str, tag: u32) -> Report {
    let sender = Profile { name: name.into(), tag, ..tab.state.roster.current() };
    Report::of(sender, &tab.state.run())
}

fn all_done(query: &str) -> Tab {
    let mut tab = open(query);
    while !tab.finish().state.progress().is_complete() {
        tab.act(Action::Next);
    }
    tab
}

fn link(name: &str, tag: u32) -> String {
    report(&mut all_done(HOMEWORK), name, tag).link(GAME)
}

/// A hint in the first task, a wasted move in the second, and the king on the queen's square in the third.
fn muddled(name: &str) -> String {
    let mut tab = open(HOMEWORK);
    tab.hint().finish().act(Action::Next).press("a1a2").finish().act(Action::Next).place("8/8/8/8/8/8/8/3K4").finish();
    report(&mut tab, name, 7).link(GAME)
}

fn gradebook_on(device: &Device) -> Gradebook<Device> {
    Gradebook::open(device.store(), None, Selection::default(), 5000, TODAY)
}

/// What a teacher does, in few words.
impl Gradebook<Device> {
    fn read(&mut self, text: &str) -> &mut Self {
        self.act(ClassAction::Read(Ok(text.into())))
    }

    fn restore(&mut self, text: &str) -> &mut Self {
        self.act(ClassAction::Restore(Ok(text.into())))
    }

    fn edit(&mut self, edit: Edit) -> &mut Self {
        self.act(ClassAction::Edit(edit))
    }

    fn add_class(&mut self, name: &str, pupils: &[&str]) -> &mut Self {
        self.edit(Edit::SaveClass {
            id: None,
            name: name.into(),
            register: pupils.iter().map(|&it| it.into()).collect(),
        })
    }

    fn show(&mut self, class: &str) -> &mut Self {
        self.act(ClassAction::Show(Selection { class: Some(class.into()), ..Selection::default() }))
    }

    fn rename(&mut self, old: &str, name: &str) -> &mut Self {
        self.edit(Edit::Rename { pupil: self.pupil(old), name: name.into() })
    }

    fn act(&mut self, action: ClassAction) -> &mut Self {
        self.apply(action, TODAY);
        self
    }

    /// Of the class on show.
    fn pupil(&self, name: &str) -> Id {
        self.overview.pupils().iter().find(|it| it.name == name).expect(name).id.clone()
    }
}

fn reading(text: &str) -> Gradebook<Device> {
    let mut gradebook = gradebook_on(&Device::default());
    gradebook.read(text);
    gradebook
}

/// Like `Ana 3 3 -`.
fn rows(gradebook: &Gradebook<Device>) -> Vec<String> {
    let cell =
        |mark: &Option<check::Mark>| mark.as_ref().map_or(" -".into(), |mark| format!(" {}", mark.score.star_count()));
    let row = |row: &table::Row| row.pupil.name.clone() + &row.marks.iter().map(cell).collect::<String>();
    gradebook.overview.table.rows.iter().map(row).collect()
}

fn refusals(gradebook: &Gradebook<Device>) -> Vec<(usize, Flaw)> {
    let Reply::Read { refused, .. } = &gradebook.reply else { panic!("nothing was read") };
    refused.iter().map(|&(line, _, flaw)| (line, flaw)).collect()
}

#[test]
fn a_report_gives_stars_help_slips_and_a_review() {
    let gradebook = reading(&muddled("Ana"));
    assert_eq!(rows(&gradebook), ["Ana 2 2 2"]);
    assert_eq!(gradebook.overview.table.common_slips(), [(Slip::KingAndQueenSwapped, 1)]);
    let marks: Vec<_> = gradebook.overview.table.rows[0].marks.iter().flatten().collect();
    assert_eq!(marks.iter().map(|mark| mark.score.is_assisted).collect::<Vec<_>>(), [true, false, false]);
    let mut review = open(&marks[1].review.as_ref().unwrap().to_string());
    assert!(review.moves().starts_with("a1a2,") && review.problems().is_empty());
    assert_eq!(review.reload().fen(), open("mode=solo").fen(), "it stands before the first move");
}

#[test]
fn every_task_and_every_way_to_play_comes_back() {
    let ids: Vec<String> = Task::named().map(|task| task.to_string()).collect();
    let lists = ids.chunks(24).map(|ids| format!("tasks={}&mode=solo", ids.join(",")));
    let others =
        ["tasks=variant-2,variant-2&mode=computer&side=black&time=600", "tasks=8/8/r7/8/8/R7/8/8,memory,pawns"];
    for query in lists.chain(others.map(String::from)) {
        let mut tab = all_done(&query);
        let gradebook = reading(&report(&mut tab, "Ana", 1).link(GAME));
        let won: String =
            tab.state.progress().run.results.iter().flatten().map(|it| format!(" {}", it.star_count())).collect();
        assert_eq!(rows(&gradebook), [format!("Ana{won}")], "{query}");
        for review in gradebook.overview.table.rows[0].marks.iter().flatten().filter_map(|mark| mark.review.as_ref()) {
            let opened = open(&review.to_string());
            assert!(opened.state.attempt().play.score().is_some() && opened.state.clash.is_none(), "{review}");
        }
    }
}

#[test]
fn a_link_is_found_however_it_travelled() {
    let link = link("Ana", 1);
    let (address, code) = link.split_once('#').unwrap();
    let wrapped =
        |width| link.as_bytes().chunks(width).map(|line| format!("> {}\r\n", str::from_utf8(line).unwrap())).collect();
    let encoded: String = form_urlencoded::byte_serialize(link.as_bytes()).collect();
    for text in [
        format!("[12.01.2027, 18:04:11] Mama Anei: Bună seara! ({link})."),
        format!("„{link}”, mulțumim"),
        format!("\u{200e}<{link}>"),
        format!("*_{link}_*"),
        format!("{link}{link}"),
        format!("<a href=\"{link}\">{link}</a>"),
        format!("https://l.example/?u={encoded}&h=AT0"),
        format!("{address}?fbclid=IwAR_x-1#{code}"),
        format!("scoala.example/sah/teacher#{code}"),
        format!("scoala.example/sah/teacher/#{code}"),
        format!("https://l.example/?u={}", encoded.replace("%23", "%3Ffbclid%3DIwAR_x-1%23")),
        format!("teacher.html#{}\u{200b}{}", &code[..20], &code[20..]),
        link.to_lowercase(),
        link.to_uppercase(),
        format!("Our teacher. The teacher's page, teacher?\n{link}"),
    ]
    .into_iter()
    .chain((1..80).map(wrapped))
    {
        let gradebook = reading(&text);
        assert_eq!((rows(&gradebook), refusals(&gradebook)), (vec!["Ana 3 3 3".into()], vec![]), "{text}");
    }
}

#[test]
fn a_link_that_is_cut_or_altered_is_named_and_the_rest_are_kept() {
    let (good, bad) = (link("Ana", 1), link("Bogdan", 2));
    let code_at = bad.find('#').unwrap() + 1;
    for (end, gap) in (code_at - "html#".len()..bad.len()).flat_map(|end| [(end, ' '), (end, '\n')]) {
        // The next line must not happen to begin with the missing letters.
        let next = if bad[end..].starts_with('A') { "EVA" } else { "ANA" };
        let gradebook = reading(&format!("Salut\n{}{gap}{next} are mere\n{good}", &bad[..end]));
        assert_eq!(
            (rows(&gradebook), refusals(&gradebook)),
            (vec!["Ana 3 3 3".into()], vec![(2, Flaw::CutShort)]),
            "{end}"
        );
    }
    for at in code_at..bad.len() {
        let other = if &bad[at..=at] == "B" { "C" } else { "B" };
        let gradebook = reading(&format!("{}{other}{}\n{good}", &bad[..at], &bad[at + 1..]));
        assert_eq!((rows(&gradebook).len(), refusals(&gradebook).len()), (1, 1), "{at}");
    }
    assert_eq!(refusals(&reading(&format!("{GAME}?variant=1&moves=b1c3"))), [(1, Flaw::OneGame)]);
}

#[test]
fn a_race_earns_what_its_moves_earn() {
    let mut tab = open("tasks=lesson-1,lesson-3");
    let honest = report(tab.press("a4a3 a3a2 a2a1").act(Action::Next).finish(), "Ana", 1);
    let forged = |change: fn(&mut Report)| {
        let mut report = honest.clone();
        change(&mut report);
        reading(&report.link(GAME))
    };
    assert_eq!(rows(&forged(|report| report.tasks[0].stars = 3)), ["Ana 1 3"]);
    assert_eq!(
        refusals(&forged(|report| report.tasks[0].race = report.tasks[1].race.clone())),
        [(1, Flaw::BreaksRules)]
    );
    assert_eq!(refusals(&forged(|report| report.tasks[0].race = None)), [(1, Flaw::BreaksRules)]);
    assert_eq!(refusals(&forged(|report| report.tasks[0].place = 3)), [(1, Flaw::BreaksRules)]);
    assert_eq!(
        refusals(&forged(|report| report.course = "tasks=castling-1,lesson-3".into())),
        [(1, Flaw::FromLaterRelease)]
    );
}

#[test]
fn a_report_of_any_version_is_always_read() {
    for link in
        [include_str!("../../../../tests/data/report-v1.txt"), include_str!("../../../../tests/data/report-v2.txt")]
    {
        let gradebook = reading(link);
        assert_eq!(rows(&gradebook), ["Ștefan 2 2 2"]);
        assert_eq!(gradebook.overview.table.common_slips(), [(Slip::KingAndQueenSwapped, 1)]);
    }
}

#[test]
fn the_report_of_a_ready_homework_makes_a_code_that_a_phone_can_show() {
    for lesson in 1..=6 {
        let course = HomeworkDraft::of(ready_set(Ready::Week, lesson), "Săptămâna 1".into()).course().unwrap();
        let mut tab = all_done(&format!("{}&class=iib", Query::of_course(&course)));
        let length = report(&mut tab, "Popescu Ana-Maria", 1).link(GAME).len();
        assert!(length < 400, "{lesson}: {length}");
    }
}

#[test]
fn an_exported_chat_is_read_from_a_text_or_a_zip_up_to_the_limits() {
    let zipped = |name: &str, text: &[u8]| {
        let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        std::io::Write::write_all(&mut zip, text).unwrap();
        zip.finish().unwrap().into_inner()
    };
    let chat = format!("\u{feff}12.01.2027, 18:04 - Mama Anei: {}\r\n", link("Ana", 1));
    for (name, bytes) in [("chat.txt", chat.clone().into_bytes()), ("Chat.ZIP", zipped("_chat.txt", chat.as_bytes()))] {
        assert_eq!(rows(&reading(&chat_file::text(name, bytes).unwrap())), ["Ana 3 3 3"]);
    }
    let refused = [zipped("photo.jpg", b"JFIF"), b"PK".to_vec(), zipped("_chat.txt", &vec![b' '; LONGEST_CHAT + 1])];
    assert_eq!(
        refused.map(|zip| chat_file::text("chat.zip", zip).unwrap_err()),
        [ChatError::Unreadable, ChatError::Unreadable, ChatError::TooLong]
    );
    assert_eq!(
        [("a.txt", 6_000_000), ("a.zip", 6_000_000), ("a.zip", 60_000_000)]
            .map(|(name, size)| chat_file::check_size(name, size)),
        [Err(ChatError::TooLong), Ok(()), Err(ChatError::TooLarge)]
    );
}

#[test]
fn two_tabs_keep_each_others_reports_and_a_homework_can_be_seen_alone() {
    let device = Device::default();
    let (mut one, mut other) = (gradebook_on(&device), gradebook_on(&device));
    one.read(&link("Ana", 1));
    other.read(&report(open("tasks=row-5,king-1").finish(), "Bogdan", 2).link(GAME));
    let mut later = gradebook_on(&device);
    assert_eq!(rows(&later), ["Ana - -", "Bogdan 3 -"]);
    let homework = Some(later.overview.homeworks()[1].0.clone());
    assert_eq!(
        rows(later.act(ClassAction::Show(Selection { homework, ..Selection::default() }))),
        ["Ana 3 3 3", "Bogdan - - -"]
    );
}

#[test]
fn a_paste_past_the_limit_or_an_unreadable_class_loses_nothing() {
    let mut device = Device::default();
    device.set("pozitia-initiala:2:class", "{\"reports\":[");
    let mut gradebook = gradebook_on(&device);
    assert_eq!(device.get("pozitia-initiala:2:aside:pozitia-initiala:2:class").unwrap(), "{\"reports\":[");
    gradebook.read(&link("Ana", 1));
    gradebook.read(&(link("Bogdan", 2) + &" ".repeat(LONGEST_CHAT)));
    assert_eq!(
        (rows(&gradebook).len(), &gradebook.reply, gradebook.has_set_aside),
        (1, &Reply::Unread(ChatError::TooLong), true)
    );
}

fn backup() -> (String, Vec<String>) {
    let device = Device::default();
    device.open(HOMEWORK).finish().add_player("Ana").follow("").press("b1c3");
    let mut gradebook = gradebook_on(&device);
    gradebook.read(&muddled("Bogdn"));
    gradebook.rename("Bogdn", "Bogdan");
    (gradebook.backup(), rows(&gradebook_on(&device)))
}

#[test]
fn a_file_brings_the_class_and_the_players_to_another_device_however_often_it_is_loaded() {
    let ((file, expected), device) = (backup(), Device::default());
    let mut gradebook = gradebook_on(&device);
    let samples =
        [include_str!("../../../../tests/data/backup-v2.json"), include_str!("../../../../tests/data/backup-v3.json")];
    for text in samples {
        let (device, expected) = (Device::default(), backup().1);
        let mut gradebook = gradebook_on(&device);
        gradebook.restore(text);
        assert_eq!((rows(&gradebook), device.open("").switch_to(2).moves()), (expected, "b1c3".into()));
    }
    for text in [&file, &file, samples[0], samples[1]] {
        gradebook.restore(text);
        assert_eq!(
            (&gradebook.reply, &rows(&gradebook)),
            (&Reply::Restored(Ok(Restored { players: 2, losses: Vec::new() })), &expected)
        );
    }
    assert_eq!(device.open("").switch_to(2).moves(), "b1c3");
}

#[test]
fn a_file_is_added_to_what_the_device_has_and_one_that_cannot_be_read_changes_nothing() {
    let ((file, _), device) = (backup(), Device::default());
    let mut tab = device.open("lesson=1");
    tab.finish().act(Action::SetProfile(Profile { tag: 77, ..Profile::default() }));
    let (mut gradebook, before) = (gradebook_on(&device), device.contents());
    for (text, error) in [
        ("Elev;Turnul 3".into(), RestoreError::NotOurs),
        ("[1]".into(), RestoreError::NotOurs),
        (file[..file.len() - 20].into(), RestoreError::Damaged),
        (file[..file.len() / 2].into(), RestoreError::Damaged),
        (include_str!("../../../../tests/data/backup-v2.json")[..99].into(), RestoreError::Damaged),
        (file.replace("\"version\":3", "\"version\":4"), RestoreError::FromLaterRelease),
    ] {
        gradebook.restore(&text);
        assert_eq!((&gradebook.reply, &device.contents()), (&Reply::Restored(Err(error)), &before));
    }
    (0..38).for_each(|tag| {
        _ = tab.act(Action::ChangePlayer(PlayerChange::Add(Profile { tag: 100 + tag, ..Profile::default() })))
    });
    gradebook.restore(&file);
    assert_eq!(gradebook.reply, Reply::Restored(Ok(Restored { players: 1, losses: vec![Loss::NoRoom("Ana".into())] })));
    assert!(rows(&gradebook).iter().any(|row| row.starts_with("Bogdan 2 2 2")));
    tab.act(Action::ChangePlayer(PlayerChange::Remove));
    gradebook.restore(&file);
    assert_eq!((tab.reload().switch_to(1).state.roster.all.len(), tab.state.results.stars(lesson(1))), (40, 3));
}

#[test]
fn a_report_leads_to_the_page_beside_the_game() {
    let report = report(open("tasks=lesson-1").finish(), "Ana", 1);
    let games = ["https://a.example", "https://a.example/sah", "https://a.example/sah/index.html", ""];
    let pages = games.map(|game| {
        report.link(&crate::formats::link::folder_of(game)).split('#').next().unwrap().replace("https://a.example", "")
    });
    assert_eq!(pages, ["/teacher.html", "/sah/teacher.html", "/sah/teacher.html", "teacher.html"]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_text_makes_a_pupil(parts in prop::collection::vec("teacher|\\.html|#|%23|\\?|\n|[A-Z2-7]{0,12}|\\PC{0,4}", 0..30)) {
        prop_assert!(rows(&reading(&parts.concat())).is_empty());
    }
}
