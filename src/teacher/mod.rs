//! The teacher's tools. The editor, sharing and the notation sheet are in the game. The rest is on the teacher's own
//! page, which is a binary of its own, so that children don't download it.

mod class;
mod editor;
mod homework;
mod page;
mod print;
mod share;
mod slides;
#[cfg(test)]
mod tests;
mod tools;
mod worksheet;

pub use class::Class;
pub use editor::{Editor, EditorAction, EditorView};
pub use homework::Ready;
pub use page::{ClassTexts, DeskTexts, HomeworkTexts, PrintTexts, SlideTexts, View, run_teachers_page};
pub use print::Sheet;
pub use share::{Copyable, Qr, Share, Shared};
pub use tools::TeacherTools;
pub use worksheet::{Sheets, WorksheetPreview};
