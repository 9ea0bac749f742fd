//! The sheet on which a child who can read writes the moves, and its key.

use crate::components::{Diagram, Text, art};
use crate::core::{HOME_ROW, Kind, Position, Side, coach};
use crate::course::Task;
use crate::i18n::Texts;
use crate::model::Language;
use strum::IntoEnumIterator;
use yew::prelude::*;

/// As many as fit on an A4 page with room for the answers.
const TASKS: usize = 6;
/// Lessons that work on paper: short, and each with something to think about.
const LESSONS: [usize; TASKS] = [2, 4, 8, 12, 14, 15];
/// Of the homework's own armies. More long answers would not fit the page.
const MOST_OWN: usize = 2;

/// Positions for one side each: some lessons, then the first armies of the homework's races.
pub fn positions(homework: &[Task]) -> Vec<Position> {
    let armies = |start: Position| {
        Side::iter().filter(move |&side| !start.armies[side].is_home()).map(move |side| start.only(side))
    };
    let own: Vec<Position> =
        homework.iter().filter_map(|task| task.position()).flat_map(armies).take(MOST_OWN).collect();
    let lessons = LESSONS.into_iter().filter_map(Task::lesson).filter_map(Task::position);
    lessons.filter(|task| !own.contains(task)).take(TASKS - own.len()).chain(own.iter().copied()).collect()
}

pub fn sheets(homework: &[Task], language: Language) -> Html {
    let (texts, words) = (language.texts(), &language.teacher_page_texts().print);
    let letters = texts.chess.letters;
    let instructions = (words.instructions)(&format!("{}c3–b1", letters[Kind::Knight]));
    let sheets = [
        (words.worksheet, texts.teacher.name, instructions, false),
        (words.answer_key, "", words.other_answers.into(), true),
    ];
    html! {
        <div class="sheets">
            for (title, aside, lead, is_key) in sheets {
                <section class="sheet">
                    <div class="sheet-top">
                        <Text tag="h3">{ format!("{} · {title}", texts.page.title) }</Text>
                        <Text tag="p" class="signature">{ aside }</Text>
                    </div>
                    <div class="lead">
                        <Text tag="p">{ lead }</Text>
                        <div class="legend">
                            for kind in HOME_ROW {
                                <div>
                                    { art::white_piece(kind) }
                                    <Text tag="b">{ letters[kind] }</Text>
                                </div>
                            }
                        </div>
                    </div>
                    <div class="tasks">
                        for (number, position) in (1..).zip(positions(homework)) {
                            { paper_task(number, position, is_key, texts) }
                        }
                    </div>
                </section>
            }
        </div>
    }
}

fn paper_task(number: usize, position: Position, is_key: bool, texts: &Texts) -> Html {
    let (side, way) = (position.lone_side().unwrap_or_default(), coach::judge(&coach::shortest_game(position)));
    let heading =
        format!("{number}. {} · {} {}", texts.chess.sides[side], texts.panel.par, (texts.chess.moves)(way.len()));
    html! {
        <div class="task">
            <Text tag="h4">{ heading }</Text>
            <Diagram setup={position.setup()} ranks={if side == Side::White { 0..4 } else { 4..8 }} />
            <ol>
                for judged in way {
                    <li>if is_key { <Text>{ texts.notation(judged.before, judged.played) }</Text> }</li>
                }
            </ol>
        </div>
    }
}
