//! A course is a list of tasks.

use super::{Lesson, Task, Variant};

pub struct Course {
    pub tasks: Vec<Task>,
}

impl Course {
    pub fn variants() -> Course {
        Course { tasks: Variant::all().map(Task::Variant).collect() }
    }

    /// They end with the memory test.
    pub fn lessons() -> Course {
        Course { tasks: Lesson::all().map(Task::Lesson).chain([Task::memory(None)]).collect() }
    }

    pub fn of(task: Task) -> Option<Course> {
        [Course::variants(), Course::lessons()].into_iter().find(|course| course.tasks.contains(&task))
    }

    pub fn after(&self, task: Task) -> Option<Task> {
        self.tasks.iter().copied().skip_while(|&other| other != task).nth(1)
    }
}
