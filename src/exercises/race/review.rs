//! Stepping through a game: the one that was played, or a shortest one.

use crate::core::coach::{self, Judged};
use crate::core::{BySide, Game, Move, Position, Side};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The moves on show.
    pub line: Rc<[Judged]>,
    /// Where they lead.
    pub end: Position,
    pub is_shortest: bool,
    /// How many of them have been played on the board.
    pub cursor: usize,
    /// A move that wastes nothing, where the upcoming one wastes some.
    pub better: Option<Move>,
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

impl Review {
    pub fn reduce(review: Option<Review>, action: ReviewAction, game: &Game) -> Option<Review> {
        match action {
            ReviewAction::Played => Some(Review::of(game, false)),
            ReviewAction::Shortest => Some(Review::of(game, true)),
            ReviewAction::GoTo(cursor) => review.map(|review| review.at(cursor, false)),
            ReviewAction::Advance => review.map(|review| review.at(review.cursor + 1, true)),
            ReviewAction::Close => None,
        }
    }

    pub fn of(game: &Game, is_shortest: bool) -> Review {
        let game = if is_shortest { &coach::shortest_game(game.start()) } else { game };
        let (line, end) = (coach::judge(game).into(), game.position());
        Review { line, end, is_shortest, cursor: 0, better: None, is_playing: false }.at(0, is_shortest)
    }

    pub fn at(&self, cursor: usize, keeps_playing: bool) -> Review {
        let end = self.line.len();
        let wasteful = self.line.get(cursor).filter(|judged| judged.waste > 0);
        let better = wasteful.and_then(|judged| coach::best_move(judged.before, judged.played.side()));
        Review { cursor: cursor.min(end), better, is_playing: keeps_playing && cursor < end, ..self.clone() }
    }

    /// The move that comes next from the position on the board.
    pub fn upcoming(&self) -> Option<Judged> {
        self.line.get(self.cursor).copied()
    }

    pub fn position(&self) -> Position {
        self.upcoming().map_or(self.end, |judged| judged.before)
    }

    /// The moves that each side has made up to the position on the board.
    pub fn counts(&self) -> BySide<usize> {
        BySide::from_fn(|side| self.line[..self.cursor].iter().filter(|judged| judged.played.side() == side).count())
    }

    pub fn moves_of(&self, side: Side) -> impl Iterator<Item = &Judged> {
        self.line.iter().filter(move |judged| judged.played.side() == side)
    }
}
