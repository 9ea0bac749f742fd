//! The teacher's tools: the editor, sharing and the worksheet.

mod editor;
mod share;
#[cfg(test)]
mod tests;
mod tools;
mod worksheet;

pub use editor::{Editor, EditorAction, EditorView};
pub use share::{Share, Shared};
pub use tools::TeacherTools;
pub use worksheet::{Sheets, WorksheetPreview};
