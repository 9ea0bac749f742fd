//! What the state is waiting for: an answer from the solver, or a pause before something moves by itself.

use super::{Action, Dialog, PlayAction, ReviewAction, Screen, State, worksheet};
use crate::core::{Army, Side, Unsolved, coach};

const COMPUTER_PAUSE: u32 = 500;
/// Once the child is home, there is only the result to wait for.
const HURRIED_COMPUTER_PAUSE: u32 = 220;
const SOLUTION_PAUSE: u32 = 800;

/// An action to take after a pause. When this changes, the pause begins again.
#[derive(Clone, Debug, PartialEq)]
pub struct Scheduled {
    pub action: Action,
    pub pause_ms: u32,
    /// Tells one move's pause from the next one's.
    pub move_number: usize,
}

impl State {
    /// The army that the solver should work on now.
    pub fn wanted(&self) -> Option<Army> {
        self.ask_everything().err().map(|Unsolved(army)| army)
    }

    /// Asks each question that the page may show the answer to, the most urgent first.
    fn ask_everything(&self) -> Result<(), Unsolved> {
        let (round, known) = (&self.round, &self.known);
        if self.random.is_awaited {
            self.random.position(known)?;
        }
        if self.printing || self.dialog == Some(Dialog::Worksheet) {
            worksheet::tasks(self).into_iter().try_for_each(|task| coach::pars(task, known).map(drop))?;
        }
        if let Screen::Editor(editor) = &self.screen {
            return editor.plan().map_or(Ok(()), |plan| coach::pars(plan.start.position(), known).map(drop));
        }
        round.pars(known)?;
        round.computer_move(known)?;
        if let Some(side) = round.hinted_side() {
            coach::best_move(round.game.position(), side, known)?;
        }
        if let Some(review) = &round.review {
            review.upcoming().map(|entry| coach::judge(entry.before, entry.played, known)).transpose()?;
            Side::BOTH.into_iter().try_for_each(|side| coach::total_waste(&review.line, side, known).map(drop))?;
            review.entries().iter().try_for_each(|entry| coach::waste(entry.before, entry.played, known).map(drop))?;
        }
        if round.game.outcome().is_some() || round.game.moves().is_empty() {
            self.random.position(known)?;
        }
        Ok(())
    }

    pub fn scheduled(&self) -> Option<Scheduled> {
        let round = &self.round;
        if !self.is_watched() {
            return None;
        }
        if let Some(review) = &round.review {
            let action = Action::Review(ReviewAction::Advance);
            return review.is_playing.then_some(Scheduled {
                action,
                pause_ms: SOLUTION_PAUSE,
                move_number: review.cursor,
            });
        }
        let side = round.computer_move(&self.known).ok()?.filter(|_| !round.paused)?.side();
        Some(Scheduled {
            action: Action::Play(PlayAction::ComputerMove),
            pause_ms: if round.game.is_home(side.other()) { HURRIED_COMPUTER_PAUSE } else { COMPUTER_PAUSE },
            move_number: round.game.moves().len(),
        })
    }
}
