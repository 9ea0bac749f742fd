//! What the players hear and read when something happens, and what the host is told.

use super::results::{Best, Finished};
use super::round::Event;
use super::saved::Change;
use super::{Effect, Memory, Notice, Remark, Screen, Sound, Start, State, hint_sentence, outcome_sentences};
use crate::core::{Move, Piece, Side, Square, is_royal_swap};
use crate::i18n::fill;

/// Past this many, adding a solution would begin to cost more in a long game than in a short one.
const MOST_SOLUTIONS: usize = 2000;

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
        if !matches!(event, Event::Moved(piece, _) if Some(piece.side) == self.round.plan.computer()) {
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
                effects.push(Effect::Post(Notice::Help { record: self.round.query() }));
                return self.announce_hint();
            }
            Event::TookBack => {
                effects.push(Effect::Post(Notice::Help { record: self.round.query() }));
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
        if is_own {
            self.replaced = None;
        }
        if self.known.size() > MOST_SOLUTIONS {
            self.known.keep_only(self.round.game.start());
        }
        effects.push(Effect::Play(if is_home { Sound::Homecoming } else { Sound::Move }));
        let (from, to) = (played.from.to_string(), played.to.to_string());
        let template = if is_home { texts.news.moved_home } else { texts.news.moved };
        let mut sentences = vec![fill(template, &[&texts.piece(piece), &from, &to])];
        effects.push(Effect::Post(Notice::Move { side: side.code(), from, to, record: self.round.query() }));

        if is_own && is_royal_swap(piece, played.to) {
            self.remark = Some(Remark::RoyalSwap(piece));
            sentences.push(texts.royal_swap(piece));
        }
        if self.round.game.is_home(side) && self.round.game.turn().is_some() {
            sentences.push(fill(texts.play.plays_on, &[&texts.side(side), &texts.side(side.other())]));
        }
        sentences.join(" ")
    }

    /// Celebrates, records and reports the end of a game, once.
    pub(super) fn report_finish(&mut self, effects: &mut Vec<Effect>) {
        let round = &self.round;
        let Some(outcome) = round.game.outcome().filter(|_| !round.is_reported) else { return };
        let Ok(par) = round.pars(&self.known) else { return };
        let (stars, counts) = (round.stars(&self.known), round.game.counts());
        let (assisted, seconds) = (round.is_assisted(), round.clock.seconds_played());
        effects.push(Effect::Play(Sound::Finish));
        effects.push(Effect::Post(Notice::Finish { par, stars, assisted, seconds, record: round.query() }));

        let (headline, reason) = outcome_sentences(round, outcome, self.texts());
        let last_move = if round.game.out_of_time().is_some() { "" } else { &self.announcement.text };
        let stars_won = stars.map(|stars| self.texts().stars(stars)).unwrap_or_default();
        let sentence = format!("{last_move} {headline} {reason} {stars_won}");

        if let Start::Variant(variant) = round.plan.start {
            let (variant, result, stars) = (variant.number(), outcome.code().into(), stars.unwrap_or(0));
            self.series.add(Finished { variant, result, white: counts.white, black: counts.black, stars });
        }
        let name = round.plan.start.result_name().filter(|_| !round.is_replay);
        if let (Some(name), Some(stars), Some(side)) = (name, stars, round.plan.child()) {
            self.record(Best { name, stars, moves: counts[side] }, effects);
        }
        (self.round.is_reported, self.remark) = (true, None);
        self.announce(sentence.trim().into());
    }

    pub(super) fn check_memory(&mut self, effects: &mut Vec<Effect>) {
        let texts = self.texts();
        let Screen::Memory(memory) = &mut self.screen else { return };
        memory.check();
        let (stars, moves) = (memory.stars(), memory.board.setup.pieces().count());
        let mut sentences: Vec<String> = memory.mistakes().into_iter().map(|mistake| texts.mistake(mistake)).collect();
        sentences.push(memory.instruction(texts));
        sentences.extend(stars.map(|stars| texts.stars(stars)));
        self.announce(sentences.join(" "));
        self.remark = None;
        let Some(stars) = stars else { return effects.push(Effect::Play(Sound::Refusal)) };
        self.record(Best { name: Memory::RESULT_NAME.into(), stars, moves }, effects);
        effects.push(Effect::Play(Sound::Finish));
        let (par, assisted, seconds, record) = Default::default();
        effects.push(Effect::Post(Notice::Finish { par, stars: Some(stars), assisted, seconds, record }));
    }

    fn record(&mut self, result: Best, effects: &mut Vec<Effect>) {
        self.results.add(result.clone());
        effects.push(Effect::Store(Change::Result(result)));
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
