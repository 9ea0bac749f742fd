//! All that the teacher's page does with the device. Another tab may have changed the classes, so every change
//! starts from what is stored at that moment.

use super::chat::{self, LONGEST_CHAT};
use super::check::Checker;
use super::editing::{self, Edit};
use super::overview::{Overview, Selection, Sources};
use super::{filing, own_players};
use crate::browser::Storage;
use crate::course::Course;
use crate::formats::link::Query;
use crate::formats::school::{FIRST_CLASS, School};
use crate::formats::storage::{Archive, Change, Restored, Store};
use crate::model::{ChatError, Flaw, Language, Loss, Profile, RestoreError, Setting, Settings};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum ClassAction {
    /// Holds any text, or why a file gave none.
    Read(Result<String, ChatError>),
    /// The teacher has taken a homework's link for the class on show.
    Give(Course),
    Edit(Edit),
    Show(Selection),
    CloseSheet,
    Restore(Result<String, RestoreError>),
    Set(Setting),
    /// Another tab has changed something.
    Refresh,
}

/// What the page has to say of the last action.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Reply {
    #[default]
    Nothing,
    Read {
        added: usize,
        repeated: usize,
        /// Each with the number and the start of its line.
        refused: Rc<[(usize, String, Flaw)]>,
        /// Who sent the last one.
        last: Option<Profile>,
    },
    Unread(ChatError),
    Restored(Result<Restored, RestoreError>),
    /// A file has been saved, without these.
    Saved(Vec<Loss>),
}

impl Reply {
    /// Whether a report that was just read has been kept.
    pub fn has_filed(&self) -> bool {
        matches!(self, Reply::Read { last: Some(_), .. })
    }
}

pub struct Gradebook<S> {
    pub store: Store<S>,
    checker: Checker,
    pub settings: Settings,
    /// The address's, until the teacher chooses another.
    language: Option<Language>,
    selection: Selection,
    pub overview: Rc<Overview>,
    pub reply: Reply,
    /// The class of an earlier release could not be read.
    pub has_set_aside: bool,
    /// The parts that could not be read since the page opened.
    pub losses: Vec<Loss>,
    /// For the players' tags.
    seed: u32,
}

impl<S: Storage> Gradebook<S> {
    pub fn open(
        mut store: Store<S>,
        language: Option<Language>,
        selection: Selection,
        seed: u32,
        date: u64,
    ) -> Gradebook<S> {
        let settings = store.load().settings;
        let (has_set_aside, losses) = Archive::migrate(&mut store).map_or((true, Vec::new()), |losses| (false, losses));

        let mut gradebook = Gradebook {
            store,
            checker: Checker::default(),
            settings,
            language,
            selection,
            overview: Rc::default(),
            reply: Reply::Nothing,
            has_set_aside,
            losses,
            seed,
        };
        gradebook.apply(ClassAction::Refresh, date);
        gradebook
    }

    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.settings.language)
    }

    /// `date` is in seconds since 1970.
    pub fn apply(&mut self, action: ClassAction, date: u64) {
        self.store.tag_players(self.seed);
        let (mut archive, selection) = (Archive::open(&mut self.store), &mut self.selection);
        match action {
            ClassAction::Read(Ok(text)) if text.len() > LONGEST_CHAT => self.reply = Reply::Unread(ChatError::TooLong),
            ClassAction::Read(Ok(text)) => self.reply = read(&text, &mut archive, &mut self.checker, selection, date),
            ClassAction::Read(Err(error)) => self.reply = Reply::Unread(error),
            ClassAction::Give(course) => {
                let class = self.overview.shown.class.as_deref().unwrap_or(FIRST_CLASS);
                archive.school.note_homework(class, &Query::of_course(&course).to_string(), date);
                selection.homework = None;
            }
            ClassAction::Edit(edit) => {
                // The edit may be about one of them.
                own_players::admit(archive.store, &mut archive.school, date);
                let before = archive.school.clone();
                if let Some(class) = editing::apply(edit, &mut archive, date) {
                    *selection = Selection { class: Some(class), ..Selection::default() };
                }
                filing::follow_senders(&mut archive, &before);
                self.reply = Reply::Nothing;
            }
            ClassAction::Show(chosen) => *selection = chosen,
            ClassAction::CloseSheet => selection.pupil = None,
            ClassAction::Restore(file) => {
                let before = archive.school.clone();
                self.reply = Reply::Restored(file.and_then(|text| archive.restore(&text)));
                filing::follow_senders(&mut archive, &before);
            }
            ClassAction::Set(setting) => {
                self.language.take_if(|_| matches!(setting, Setting::Language(_)));
                self.settings.apply(setting.clone());
                archive.store.apply(Change::Setting(setting));
            }
            ClassAction::Refresh => {}
        }
        editing::drop_empty_rows(&mut archive.school);
        archive.save();
        let own = own_players::admit(archive.store, &mut archive.school, date);
        let sources = Sources { archive: &mut archive, checker: &mut self.checker, own: &own };
        self.overview = Overview::of(sources, selection, self.language.unwrap_or(self.settings.language)).into();
        // The class on show stays while the teacher works, whichever has the latest homework.
        selection.class = self.overview.shown.class.clone();
        archive.losses.retain(|loss| !self.losses.contains(loss));
        self.losses.extend(archive.losses);
    }

    /// The text of the file.
    pub fn backup(&mut self) -> String {
        let (text, losses) = Archive::open(&mut self.store).backup();
        self.reply = Reply::Saved(losses);
        text
    }
}

fn read(
    text: &str,
    archive: &mut Archive<impl Storage>,
    checker: &mut Checker,
    selection: &mut Selection,
    date: u64,
) -> Reply {
    let (mut reports, mut refused) = (Vec::new(), Vec::new());
    for chat::Found { line, lead, report } in chat::links_in(text) {
        match report.and_then(|report| checker.marks(&report).map(|_| report)) {
            Ok(report) => reports.push(report),
            Err(flaw) => refused.push((line, lead, flaw)),
        }
    }
    let (count, last) = (reports.len(), reports.last().map(|report| report.sender.clone()));
    let added = filing::file(archive, reports, date);
    if let Some(latest) = latest_of(&added, &archive.school) {
        *selection = latest;
    }
    Reply::Read { added: added.len(), repeated: count - added.len(), refused: refused.into(), last }
}

/// What has just come must be in view. Of several homeworks, that is the latest.
fn latest_of(added: &[(String, String)], school: &School) -> Option<Selection> {
    let homework = |(sender, course): &(String, String)| {
        let id = School::homework_id(school.class_of(sender)?, course);
        Some((school.homeworks.get(&id)?, id))
    };
    let (homework, id) =
        added.iter().filter_map(homework).max_by_key(|(it, _)| (!it.is_stray(), it.date, it.number))?;
    Some(Selection { class: Some(homework.class.clone()), homework: Some(id), pupil: None })
}
