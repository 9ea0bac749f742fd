//! The positions on the printed worksheet.

use super::{Screen, State};
use crate::core::{Position, Side};
use crate::lessons::Lesson;

/// As many as fit on an A4 page with room for the answers.
const TASKS: usize = 6;

/// Lessons that work on paper: short, and each with something to think about.
const LESSONS: [usize; TASKS] = [2, 4, 8, 12, 14, 15];

/// Positions for one side each: some lessons, then the armies on the screen.
pub fn tasks(state: &State) -> Vec<Position> {
    let plan = match &state.screen {
        Screen::Editor(editor) => editor.plan().ok(),
        _ => Some(state.round.plan),
    };
    let mut own = Vec::new();
    for (plan, side) in plan.iter().flat_map(|plan| Side::BOTH.map(|side| (plan, side))) {
        own.extend(Some(plan.position().only(side)).filter(|task| !task.armies[side].is_home()));
    }
    let lessons = LESSONS.into_iter().filter_map(Lesson::numbered).map(Lesson::position);
    let mut tasks: Vec<Position> = lessons.filter(|task| !own.contains(task)).take(TASKS - own.len()).collect();
    tasks.append(&mut own);
    tasks
}
