//! The rules on a projector: one fact a slide, on a board where the teacher can move pieces and draw arrows.

mod keys;
#[cfg(test)]
mod tests;
mod view;

pub use view::Slides;

use crate::app::view::rules;
use crate::core::{Move, Square};
use crate::core::{Setup, Squares};
use crate::exercises::pawns;
use crate::exercises::{Feedback, Placing};
use crate::model::Fact;
use crate::model::{Chapter, Picture};
use crate::model::{Held, Input, Language};
use std::rc::Rc;
use yew::Reducible;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    Hand,
    /// Holds the square at which an arrow has been begun.
    Pen(Option<Square>),
}

#[derive(Clone, Debug, PartialEq)]
struct Show {
    /// Counts from 0.
    slide: usize,
    board: Placing,
    tool: Tool,
    arrows: Vec<Move>,
    /// The screen is black, so that the class looks at the teacher.
    is_blank: bool,
}

#[derive(Clone, Copy)]
enum ShowAction {
    /// The slide comes as the rules have it, even if it is the one on show.
    Open(usize),
    Turn(isize),
    Blank,
    Take(Tool),
    Board(Input),
}

/// Each fact, with its heading.
fn slides(language: Language) -> Vec<(&'static str, Fact)> {
    let (texts, words) = (language.texts(), &language.teacher_page_texts().slides);
    let fact = |text, pieces| Fact::new(text, Setup::named(pieces), Picture::Ranks(0..8)).undivided();
    let captures = vec![
        Fact { dots: Squares::named("d3 d5 d6 c4 e4 f4 g4"), ..fact(words.capturing, "Rd4 Pd2 Nb4 pd6 bg4") },
        fact(words.guarding, "Rd4 pd6 pe7 pg4"),
    ];
    let later = [((texts.path.chapter)(Chapter::Capture), captures)].into_iter().chain(pawns::rules(texts));
    let chapters = rules::chapters(texts).into_iter().chain(later);
    chapters.flat_map(|(heading, facts)| facts.into_iter().map(move |fact| (heading, fact))).collect()
}

impl Show {
    fn at(slide: usize) -> Show {
        let slides = slides(Language::default());
        let slide = slide.min(slides.len() - 1);
        Show {
            slide,
            board: Placing::new(slides[slide].1.setup),
            tool: Tool::Hand,
            arrows: Vec::new(),
            is_blank: false,
        }
    }

    fn selected(&self) -> Option<Square> {
        match (self.tool, self.board.held) {
            (Tool::Pen(from), _) => from,
            (Tool::Hand, Some(Held::FromBoard(square))) => Some(square),
            (Tool::Hand, _) => None,
        }
    }

    /// Drawing an arrow again rubs it out.
    fn draw(&mut self, from: Option<Square>, input: Input) {
        self.tool = Tool::Pen(None);
        match (from, input) {
            (None, Input::Press(square)) => self.tool = Tool::Pen(Some(square)),
            (Some(from), Input::Press(to) | Input::Drop(to)) if from != to => {
                let (arrow, count) = (Move { from, to }, self.arrows.len());
                self.arrows.retain(|&other| other != arrow);
                self.arrows.extend((self.arrows.len() == count).then_some(arrow));
            }
            _ => {}
        }
    }
}

impl Reducible for Show {
    type Action = ShowAction;

    fn reduce(self: Rc<Show>, action: ShowAction) -> Rc<Show> {
        let mut show = Rc::unwrap_or_clone(self);
        match (action, show.tool) {
            _ if show.is_blank => show.is_blank = false,
            (ShowAction::Blank, _) => show.is_blank = true,
            (ShowAction::Open(slide), _) => show = Show::at(slide),
            (ShowAction::Turn(by), _) => {
                let turned = Show::at(show.slide.saturating_add_signed(by));
                show = if turned.slide == show.slide { show } else { turned };
            }
            (ShowAction::Take(tool), _) => (show.tool, show.board.held) = (tool, None),
            (ShowAction::Board(input), Tool::Pen(from)) => show.draw(from, input),
            (ShowAction::Board(input), Tool::Hand) => {
                show.board.input(input, &mut Feedback::new(Language::default().texts()))
            }
        }
        show.into()
    }
}
