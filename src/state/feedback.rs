//! What the players hear and read when something happens, and what the host is told.

use super::{Effect, Event, Notice, Remark, Screen, Sound, Start, State, hint_sentence};
use crate::core::{Move, Piece, Side, Square, is_royal_swap};
use crate::i18n::fill;

/// What a screen reader says next. The number tells two equal sentences apart.
#[derive(Default)]
pub struct Announcement {
    pub number: usize,
    pub text: String,
}

impl State {
    pub(super) fn respond(&mut self, event: Event, effects: &mut Vec<Effect>) {
        let texts = self.texts();
        let news = &texts.news;
        // The computer's reply comes too soon for a child to have read the remark on their own move.
        let is_reply = matches!(event, Event::Moved(piece, _) if Some(piece.side) == self.round.plan.computer());
        if !is_reply || self.remark == Some(Remark::ComputersTurn) {
            self.remark = None;
        }
        let sentence = match event {
            Event::PickedUp(piece, square) => self.picked_up(piece, square),
            Event::LetGo => news.let_go.into(),
            Event::Moved(piece, played) => self.moved(piece, played, effects),
            Event::Placed(piece, square) => {
                effects.push(Effect::Play(Sound::Move));
                fill(news.placed, &[&texts.piece(piece), &square])
            }
            Event::Removed(piece) => fill(news.removed, &[&texts.piece(piece)]),
            Event::Refused(remark) => {
                effects.push(Effect::Play(Sound::Refusal));
                self.remark = Some(remark);
                remark.describe(texts)
            }
            Event::Hinted => {
                effects.push(Effect::Post(Notice::Help));
                return self.announce_hint();
            }
            Event::TookBack => {
                effects.push(Effect::Post(Notice::Help));
                news.took_back.into()
            }
            Event::Paused => texts.play.paused.into(),
            Event::Resumed => news.resumed.into(),
        };
        self.announce(sentence);
    }

    fn picked_up(&self, piece: Piece, square: Square) -> String {
        let (texts, name) = (self.texts(), self.texts().piece(piece));
        let squares: Vec<String> =
            self.round.game.position().destinations(square).iter().map(Square::to_string).collect();
        match self.screen {
            Screen::Game if squares.is_empty() => fill(texts.news.picked_up_stuck, &[&name, &square]),
            Screen::Game => fill(texts.news.picked_up_can_go, &[&name, &square, &squares.join(", ")]),
            _ => fill(texts.news.picked_up, &[&name, &square]),
        }
    }

    fn moved(&mut self, piece: Piece, played: Move, effects: &mut Vec<Effect>) -> String {
        let (texts, side) = (self.texts(), piece.side);
        let is_own = Some(side) != self.round.plan.computer();
        let is_home = piece.is_home_on(played.to);
        effects.push(Effect::Play(if is_home { Sound::Homecoming } else { Sound::Move }));
        let (from, to) = (played.from.to_string(), played.to.to_string());
        let template = if is_home { texts.news.moved_home } else { texts.news.moved };
        let mut sentences = vec![fill(template, &[&texts.piece(piece), &from, &to])];
        effects.push(Effect::Post(Notice::Move { side: side.code(), from, to }));

        if is_own && is_royal_swap(piece, played.to) {
            self.remark = Some(Remark::RoyalSwap(piece));
            sentences.push(texts.royal_swap(piece));
        }
        if self.round.game.is_home(side) && self.round.game.turn().is_some() {
            sentences.push(fill(texts.play.plays_on, &[&texts.side(side), &texts.side(side.other())]));
        }
        sentences.join(" ")
    }

    pub(super) fn announce_start(&mut self) {
        let texts = self.texts();
        self.announce(match self.round.plan.start {
            Start::Lesson(lesson) => texts.lesson(lesson).idea.into(),
            _ => fill(texts.news.new_game, &[&texts.side(self.round.game.turn().unwrap_or(Side::White))]),
        });
    }

    pub(super) fn announce_hint(&mut self) {
        if let Some(hint) = self.round.hint(&self.known) {
            self.announce(hint_sentence(hint, self.texts()));
        }
    }

    pub(super) fn announce(&mut self, text: String) {
        self.announcement = Announcement { number: self.announcement.number + 1, text };
    }
}
