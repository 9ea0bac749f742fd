//! The results of one run through a course.

use super::{Attempt, Course, Task};
use crate::core::{BySide, Side};
use crate::exercises::{Players, Score, Slip, Status};
use crate::host::GameResult;
use crate::report::Played;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Series(Vec<Finished>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finished {
    /// The task's id.
    pub task: String,
    pub place: usize,
    pub players: Players,
    /// The side of a lone child, where it is known.
    pub child: Option<Side>,
    pub result: GameResult,
    pub on_time: bool,
    /// Both are 0 where they are not counted or not known.
    pub moves: BySide<usize>,
    /// 0 where none are given.
    pub stars: u8,
    #[serde(default)]
    pub is_assisted: bool,
    #[serde(default)]
    pub slips: Vec<Slip>,
    /// For a race in a link's own list, which a report will carry.
    #[serde(default)]
    pub played: Option<Played>,
}

impl Finished {
    pub fn new(Attempt { assignment, play, slips, .. }: &Attempt, place: usize, score: Score) -> Finished {
        let Status { players, own_side, .. } = play.status();
        Finished {
            task: assignment.task.to_string(),
            place,
            players,
            child: (players != Players::Duel).then_some(own_side),
            result: score.outcome.into(),
            on_time: score.outcome.is_on_time(),
            moves: score.moves,
            stars: score.stars.unwrap_or(0),
            is_assisted: score.is_assisted,
            slips: slips.clone(),
            played: assignment.place.and(play.record()).map(|record| Played::of(&record, players, own_side)),
        }
    }

    /// Each way to play the variants has results of its own. A link's list may mix the ways, so it has one set.
    fn is_for(&self, course: &Course, place: usize, players: Players) -> bool {
        let is_its_task = |task: Task| task.to_string() == self.task;
        self.place == place
            && course.task_at(place).is_some_and(is_its_task)
            && (course.is_listed() || self.players == players)
    }
}

impl Series {
    /// From the stars that a host has kept for each task, which are 0 for an unfinished one.
    pub fn from_stars(course: &Course, stars: &[u8], players: Players) -> Series {
        let finished = |(place, (task, &stars)): (usize, (&Task, &u8))| {
            (stars > 0).then(|| Finished {
                task: task.to_string(),
                place,
                players,
                child: None,
                result: GameResult::Solved,
                on_time: false,
                moves: BySide::default(),
                stars,
                is_assisted: false,
                slips: Vec::new(),
                played: None,
            })
        };
        Series((1..).zip(course.tasks.iter().zip(stars)).filter_map(finished).collect())
    }

    fn at(&self, course: &Course, place: usize, players: Players) -> Option<&Finished> {
        self.0.iter().find(|finished| finished.is_for(course, place, players))
    }

    /// For each of the course's tasks in order, once it is finished.
    pub fn results(&self, course: &Course, players: Players) -> Vec<Option<Finished>> {
        (1..=course.tasks.len()).map(|place| self.at(course, place, players).cloned()).collect()
    }

    /// The result takes the place of the task's last one, unless that won more stars.
    pub fn add(&mut self, course: &Course, new: Finished) {
        if self.at(course, new.place, new.players).is_none_or(|earlier| earlier.stars <= new.stars) {
            self.0.retain(|earlier| !earlier.is_for(course, new.place, new.players));
            self.0.push(new);
        }
    }

    pub fn absorb(&mut self, course: &Course, other: Series) {
        other.0.into_iter().for_each(|finished| self.add(course, finished));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
