//! Pupils by tasks, and what the class should practise next.

use super::check::{Checked, Column, Mark, columns};
use super::{Class, Sender};
use crate::course::path::Drill;
use crate::course::{Course, Task};
use crate::exercises::Slip;
use crate::i18n::Texts;
use crate::players::Animal;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// More is more than one lesson can mend.
const MOST_ADVICE: usize = 3;

#[derive(Debug, Default, PartialEq)]
pub struct Table {
    /// Every homework that something has come back for.
    pub homeworks: Vec<Rc<Course>>,
    pub columns: Vec<Column>,
    /// By name.
    pub pupils: Vec<Rc<Pupil>>,
}

#[derive(Debug, PartialEq)]
pub struct Pupil {
    pub name: String,
    pub animal: Animal,
    pub senders: BTreeSet<Sender>,
    /// The best for each column.
    pub marks: Vec<Option<Mark>>,
}

impl Table {
    /// With `only`, the columns are that homework's. Every pupil has a row, so that it shows who has sent nothing.
    pub fn of(all: &[Rc<Checked>], class: &Class, only: Option<&Course>, texts: &Texts) -> Table {
        let mut table = Table::default();
        for course in all.iter().filter_map(|checked| checked.course.as_ref()) {
            if !table.homeworks.contains(course) {
                table.homeworks.push(course.clone());
            }
        }
        let only = only.filter(|&only| table.homeworks.iter().any(|course| **course == *only));
        let is_shown = |course: Option<&Course>| only.is_none() || course == only;
        let set = table.homeworks.iter().filter(|course| is_shown(Some(course))).flat_map(|course| columns(course));
        let own = all.iter().filter(|it| it.course.is_none() && only.is_none()).flat_map(|it| &it.marks).map(|it| it.0);
        for column in set.chain(own) {
            if !table.columns.contains(&column) {
                table.columns.push(column);
            }
        }
        let mut pupils = BTreeMap::new();
        for Checked { sender: profile, course, marks } in all.iter().map(Rc::as_ref) {
            let sender = Sender { name: profile.name.clone(), tag: profile.tag };
            let name = class.name_of(&sender).map_or_else(|| sender.label(profile.animal, texts), String::from);
            let blank = || vec![None; table.columns.len()];
            let new = || Pupil { name: name.clone(), animal: profile.animal, senders: BTreeSet::new(), marks: blank() };
            let pupil = pupils.entry(folded(&name)).or_insert_with(new);
            if class.name_of(&sender).is_some() {
                pupil.name = name;
            }
            pupil.senders.insert(sender);
            for (column, mark) in marks.iter().filter(|_| is_shown(course.as_deref())) {
                let Some(index) = table.columns.iter().position(|other| other == column) else { continue };
                // Of equals, a homework's mark tells more than a bare best, and the later one is the fresher.
                if pupil.marks[index]
                    .as_ref()
                    .is_none_or(|earlier| (mark.stars, course.is_some()) >= (earlier.stars, true))
                {
                    pupil.marks[index] = Some(mark.clone());
                }
            }
        }
        Table { pupils: pupils.into_values().map(Rc::new).collect(), ..table }
    }

    /// What the device's players have done on their own counts as one.
    pub fn has_more_than_one_homework(&self) -> bool {
        self.homeworks.len() > 1 || self.homeworks.iter().any(|course| course.tasks.len() < self.columns.len())
    }

    /// The commonest slips, each with how many pupils make it.
    pub fn common_slips(&self) -> Vec<(Slip, usize)> {
        let count = |slip| (slip, self.pupils.iter().filter(|pupil| pupil.has_slip(slip)).count());
        most(Drill::subjects().map(count).collect())
    }

    /// The tasks at which the most pupils won a single star, each with how many did.
    pub fn hard_tasks(&self) -> Vec<(Task, usize)> {
        let has_struggled = |mark: &Option<Mark>| mark.as_ref().is_some_and(|mark| mark.stars == 1);
        let count = |index: usize| self.pupils.iter().filter(|pupil| has_struggled(&pupil.marks[index])).count();
        most(self.columns.iter().enumerate().map(|(index, &(task, _))| (task, count(index))).collect())
    }
}

fn most<T>(mut counted: Vec<(T, usize)>) -> Vec<(T, usize)> {
    counted.sort_by_key(|&(_, count)| Reverse(count));
    counted.into_iter().filter(|&(_, count)| count > 0).take(MOST_ADVICE).collect()
}

impl Pupil {
    fn has_slip(&self, slip: Slip) -> bool {
        self.marks.iter().flatten().any(|mark| mark.slips.contains(&slip))
    }

    pub fn slips(&self) -> impl Iterator<Item = Slip> {
        Drill::subjects().filter(|&slip| self.has_slip(slip))
    }

    /// More than one may mean two children of one name.
    pub fn devices(&self) -> usize {
        self.senders.iter().map(|sender| sender.tag).collect::<BTreeSet<_>>().len()
    }
}

impl Sender {
    /// A child who gave no name goes by their animal and their tag, so that two tablets' foxes stay apart.
    pub fn label(&self, animal: Animal, texts: &Texts) -> String {
        if self.name.is_empty() {
            format!("{} {}", (texts.players.animal)(animal), self.tag)
        } else {
            self.name.clone()
        }
    }
}

/// A name whatever its letter case and diacritics, so that `Ștefan`, `Ştefan` and `stefan` are one child.
fn folded(name: &str) -> String {
    name.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect()
}
