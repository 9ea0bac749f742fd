//! Stepping through a game: the one that was played, or a shortest one.

use crate::core::{Game, Move, Position, Solutions, coach};
use std::ops::Range;

/// The move list shows one page at a time, so a long game costs no more than a short one.
const PAGE: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The moves on show.
    pub line: Game,
    pub is_shortest: bool,
    /// How many of them have been played on the board.
    pub cursor: usize,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReviewAction {
    Played,
    Shortest,
    GoTo(usize),
    /// The next move of a line that plays by itself.
    Advance,
    Close,
}

/// A move of the line, and the position that it is made in.
#[derive(Clone, Copy)]
pub struct Entry {
    pub index: usize,
    pub before: Position,
    pub played: Move,
}

impl Review {
    pub fn reduce(review: Option<Review>, action: ReviewAction, game: &Game, known: &Solutions) -> Option<Review> {
        let of = |line, is_shortest| Review { line, is_shortest, cursor: 0, is_playing: is_shortest };
        match action {
            ReviewAction::Played => Some(of(game.clone(), false)),
            ReviewAction::Shortest => {
                coach::shortest_game(game.start(), known).ok().map(|line| of(line, true)).or(review)
            }
            ReviewAction::GoTo(cursor) => review.map(|review| review.at(cursor, false)),
            ReviewAction::Advance => review.map(|review| {
                let cursor = review.cursor + 1;
                review.at(cursor, true)
            }),
            ReviewAction::Close => None,
        }
    }

    fn at(self, cursor: usize, keeps_playing: bool) -> Review {
        let end = self.line.moves().len();
        Review { cursor: cursor.min(end), is_playing: keeps_playing && cursor < end, ..self }
    }

    pub fn position(&self) -> Position {
        self.line.position_after(self.cursor)
    }

    /// The moves on the cursor's page.
    pub fn entries(&self) -> Vec<Entry> {
        let page = self.page();
        let mut position = self.line.position_after(page.start);
        let entry = |index: usize| {
            let (before, played) = (position, self.line.moves()[index]);
            position = before.after(played);
            Entry { index, before, played }
        };
        page.map(entry).collect()
    }

    /// The move that comes next from the position on the board.
    pub fn upcoming(&self) -> Option<Entry> {
        let (before, played) = (self.position(), *self.line.moves().get(self.cursor)?);
        Some(Entry { index: self.cursor, before, played })
    }

    fn page(&self) -> Range<usize> {
        let end = self.line.moves().len();
        let first = self.cursor.min(end.saturating_sub(1)) / PAGE * PAGE;
        first..end.min(first + PAGE)
    }
}
