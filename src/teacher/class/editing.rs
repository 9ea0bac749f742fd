//! What a teacher changes by hand.

use super::{filing, matching};
use crate::browser::Storage;
use crate::formats::link::clean;
use crate::formats::school::{Class, FIRST_CLASS, Id, Pupil, School, names};
use crate::formats::storage::Archive;
use crate::model::{RegisterError, Skill, limits};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// With no id it is a new class.
    SaveClass {
        id: Option<Id>,
        name: String,
        register: Vec<String>,
    },
    RemoveClass(Id),
    Match {
        sender: Id,
        pupil: Id,
    },
    /// Makes a new pupil of a sender.
    Enrol {
        sender: Id,
        class: Id,
        name: String,
    },
    RemoveSender(Id),
    Rename {
        pupil: Id,
        name: String,
    },
    Toggle {
        pupil: Id,
        skill: Skill,
    },
    RemovePupil(Id),
    RemoveHomework(Id),
}

/// Why a class can't have this name. `id` is its own, unless it is new.
pub fn check_name(school: &School, id: Option<&Id>, name: &str) -> Result<(), RegisterError> {
    let is_namesake =
        |(other, class): (&Id, &Class)| Some(other) != id && names::words(&class.name) == names::words(name);
    if id.is_none() && school.classes.iter().len() >= limits::MOST_CLASSES {
        Err(RegisterError::TooManyClasses)
    } else if names::words(name).is_empty() {
        Err(RegisterError::NoName)
    } else if clean::name(name).is_none() {
        Err(RegisterError::name_too_long(name))
    } else if school.classes.iter().any(is_namesake) {
        Err(RegisterError::NameTaken)
    } else {
        Ok(())
    }
}

/// Gives the id of a class that it has saved.
pub fn apply(edit: Edit, archive: &mut Archive<impl Storage>, date: u64) -> Option<Id> {
    let (school, mut saved) = (&mut archive.school, None);
    match edit {
        Edit::SaveClass { id, name, register } => {
            check_name(school, id.as_ref(), &name).ok()?;
            let id = id.unwrap_or_else(|| new_class_id(school, &name));
            let since = school.classes.get(&id).map_or(date, |class| class.since);
            school.classes.put(&id, Class { name, since });
            set_register(school, &id, register);
            matching::try_waiting_again(school, date);
            saved = Some(id);
        }
        Edit::Match { sender, pupil } => assign(school, &sender, pupil, date),
        Edit::Enrol { sender, class, name } => {
            let is_listed = school.has_register(&class);
            let pupil = school.add_pupil(&sender, Pupil { class, name, is_listed, ..Pupil::default() });
            assign(school, &sender, pupil, date);
        }
        Edit::Rename { pupil, name } => school.pupils.edit(&pupil, |pupil| pupil.name = name),
        Edit::Toggle { pupil, skill } => school.pupils.edit(&pupil, |pupil| {
            if !pupil.skills.remove(&skill.to_string()) {
                pupil.skills.insert(skill.to_string());
            }
        }),
        Edit::RemoveSender(id) => remove_senders(archive, |_, sender| *sender == id),
        Edit::RemovePupil(id) => {
            remove_senders(archive, |school, sender| school.pupil_of(sender).is_some_and(|(pupil, _)| *pupil == id));
            archive.school.pupils.remove_where(|pupil, _| *pupil == id);
        }
        Edit::RemoveHomework(id) => {
            let homework = school.homeworks.get(&id)?.clone();
            let bundles = Vec::from_iter(archive.bundle(&homework.course));
            filing::remove(archive, bundles, |school, sender| belongs_to(school, sender, &homework.class));
            archive.school.homeworks.remove_where(|other, _| *other == id);
        }
        Edit::RemoveClass(id) => {
            remove_senders(archive, |school, sender| belongs_to(school, sender, &id));
            archive.school.pupils.remove_where(|_, pupil| pupil.class == id);
            archive.school.homeworks.remove_where(|_, homework| homework.class == id);
            archive.school.classes.remove_where(|other, _| *other == id);
        }
    }
    saved
}

/// Where that joins two rows, the ticks go along.
fn assign(school: &mut School, sender: &str, pupil: Id, date: u64) {
    let emptied = school.pupil_of(sender).filter(|(id, old)| !old.is_listed && school.senders_of(id).count() == 1);
    let skills = emptied.map(|(_, old)| old.skills.clone()).unwrap_or_default();
    school.pupils.edit(&pupil, |pupil| pupil.skills.extend(skills));
    school.senders.edit(sender, |it| (it.pupil, it.date) = (Some(pupil), date));
}

/// A row that only a report made goes when its last sender does, and so does a class that only such rows made.
pub fn drop_empty_rows(school: &mut School) {
    let sent: Vec<Id> = school.senders.iter().filter_map(|(_, sender)| sender.pupil.clone()).collect();
    school.pupils.remove_where(|id, pupil| !pupil.is_listed && !sent.contains(id));
    let peopled: Vec<Id> = school.pupils.iter().map(|(_, pupil)| pupil.class.clone()).collect();
    school.classes.remove_where(|id, class| class.name.is_empty() && !peopled.contains(id));
}

/// Links hold it, so it reads like the name: `iib` for `II B`.
fn new_class_id(school: &School, name: &str) -> Id {
    let letters = names::words(name).concat().replace(|it: char| !it.is_ascii(), "");
    // The rest of the length is for the number that tells it from an earlier class's.
    let wanted: String = letters.chars().take(limits::LONGEST_CLASS_ID - 2).collect();
    school.classes.free_id(if wanted.is_empty() { FIRST_CLASS } else { &wanted })
}

/// A pupil who is no longer in the list leaves, unless they have work or ticks that would be lost with them.
fn set_register(school: &mut School, class: &str, register: Vec<String>) {
    let mut left: Vec<(Id, Pupil)> = school.pupils_of(class).map(|(id, pupil)| (id.clone(), pupil.clone())).collect();
    // Of two with one name, the one with reports is kept first.
    left.sort_by_key(|(id, _)| school.senders_of(id).next().is_none());
    let (mut staying, mut new) = (Vec::new(), Vec::new());
    for name in register {
        match left.iter().position(|(_, pupil)| names::are_same(&pupil.name, &name)) {
            Some(at) => staying.push((left.remove(at).0, name)),
            None => new.push(name),
        }
    }
    let is_alike = |old: &str, new: &str| names::fit(old, new) || names::are_near(old, new);
    for name in &new {
        // A name that has been corrected or written out in full is still the same pupil's, if it can be no other's.
        let fitting: Vec<_> = left.iter().filter(|(_, pupil)| is_alike(&pupil.name, name)).collect();
        let id = match fitting[..] {
            [(id, pupil)] if new.iter().filter(|other| is_alike(&pupil.name, other)).count() == 1 => id.clone(),
            _ => school.add_pupil(&names::words(name).concat(), Pupil { class: class.into(), ..Pupil::default() }),
        };
        left.retain(|(other, _)| *other != id);
        staying.push((id, name.clone()));
    }
    for (id, name) in staying {
        school.pupils.edit(&id, |pupil| (pupil.name, pupil.is_listed) = (name, true));
    }
    left.retain(|(id, pupil)| pupil.skills.is_empty() && school.senders_of(id).next().is_none());
    school.pupils.remove_where(|id, _| left.iter().any(|(other, _)| other == id));
}

/// One who waits belongs to the class that their link named.
fn belongs_to(school: &School, sender: &str, class: &str) -> bool {
    let named = || school.senders.get(sender).map(|it| &it.class);
    school.class_of(sender).or_else(named).is_some_and(|own| own == class)
}

fn remove_senders(archive: &mut Archive<impl Storage>, is_unwanted: impl Fn(&School, &Id) -> bool) {
    let bundles = archive.bundles();
    filing::remove(archive, bundles, &is_unwanted);
    let school = archive.school.clone();
    archive.school.senders.remove_where(|id, _| is_unwanted(&school, id));
}
