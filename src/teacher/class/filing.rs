//! Puts reports in their bundles, and their homeworks in their pupils' classes.

use super::matching;
use crate::browser::Storage;
use crate::formats::report::Report;
use crate::formats::school::{Bundle, Id, School};
use crate::formats::storage::Archive;

/// Gives the reports that were new, each as the id of its sender and its homework's options.
pub fn file(archive: &mut Archive<impl Storage>, reports: Vec<Report>, date: u64) -> Vec<(Id, String)> {
    let (mut bundles, mut added) = (Vec::<Bundle>::new(), Vec::new());
    for report in reports {
        let index = bundles.iter().position(|it| it.course == report.course).unwrap_or_else(|| {
            bundles.push(archive.bundle(&report.course).unwrap_or_else(|| Bundle::new(&report.course, date)));
            bundles.len() - 1
        });
        let bundle = &mut bundles[index];
        let sender = matching::admit(&mut archive.school, &bundle.class(), &report.sender, date);
        added.extend(bundle.add(report).then(|| (sender, bundle.course.clone())));
    }
    for bundle in &bundles {
        archive.replace(bundle);
        note_homework(&mut archive.school, bundle);
    }
    added
}

/// The class that the link names has had the homework, and so has the class of each pupil who has sent it.
pub fn note_homework(school: &mut School, bundle: &Bundle) {
    let named = Some(bundle.class()).filter(|class| school.classes.get(class).is_some());
    let of_pupils = bundle.by_sender().filter_map(|(sender, _)| school.class_of(&sender).cloned());
    let mut classes: Vec<Id> = named.into_iter().chain(of_pupils).collect();
    classes.dedup();
    classes.iter().for_each(|class| school.note_homework(class, &bundle.course, bundle.date));
}

/// Removes from these bundles the reports of each sender who `is_unwanted`.
pub fn remove(archive: &mut Archive<impl Storage>, bundles: Vec<Bundle>, is_unwanted: impl Fn(&School, &Id) -> bool) {
    for bundle in bundles {
        let kept = bundle.by_sender().filter(|(sender, _)| !is_unwanted(&archive.school, sender));
        let reports: Vec<Report> = kept.map(|(_, report)| report.clone()).collect();
        if reports.len() < bundle.reports.len() {
            archive.replace(&Bundle { reports, ..bundle });
        }
    }
}

/// A sender who has got another pupil since `before` takes their earlier reports into that pupil's class.
pub fn follow_senders(archive: &mut Archive<impl Storage>, before: &School) {
    let moved = |school: &School, sender: &str| {
        school.class_of(sender).filter(|&class| Some(class) != before.class_of(sender)).cloned()
    };
    if archive.school.senders.iter().all(|(sender, _)| moved(&archive.school, sender).is_none()) {
        return;
    }
    for bundle in archive.bundles() {
        for class in Vec::from_iter(bundle.by_sender().filter_map(|(sender, _)| moved(&archive.school, &sender))) {
            archive.school.note_homework(&class, &bundle.course, bundle.date);
        }
    }
}
