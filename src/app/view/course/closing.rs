//! The closing screen of a course: how each task went, and what is still missing.

use crate::app::Dispatch;
use crate::app::{Action, Dialog};
use crate::components::{Button, Mood, Speech, Symbol, Text, art};
use crate::core::{HOME_ROW, Outcome, Side};
use crate::course::{Progress, Run, Task};
use crate::i18n::Texts;
use crate::model::{Players, Score};

use yew::prelude::*;

/// `onward` holds the buttons that lead on from a finished course.
pub fn closing(progress: &Progress, can_begin_afresh: bool, onward: Html, texts: &Texts, dispatch: &Dispatch) -> Html {
    let Run { course, results, .. } = &progress.run;
    // A task that ran out of time has been tried, but a child has yet to finish it.
    let is_open = |result: &Option<Score>| result.as_ref().is_none_or(|game| game.outcome == Outcome::Unsolved);
    let missing: Vec<usize> =
        (1..).zip(results).filter(|(_, result)| is_open(result)).map(|(place, _)| place).collect();
    let say_missing = if course.is_listed() { texts.course.missing_tasks } else { texts.course.missing_variants };

    html! {
        <div class="stack">
            if missing.is_empty()  {
                <div class="parade">
                    for kind in HOME_ROW {
                        { art::white_piece(kind) }
                    }
                </div>
                { art::confetti() }
            }
            <Speech mood={if missing.is_empty() { Mood::Cheers } else { Mood::Points }}>
                <Text tag="h3" class="standing">
                    { if missing.is_empty() { texts.course.complete.into() } else { say_missing(&missing) } }
                </Text>
            </Speech>
            <ul class="series">
                for (place, (&task, game)) in (1..).zip(course.tasks.iter().zip(results)) {
                    <li>
                        <div class="task-name">
                            <Text tag="b">{ course.name_at(place, texts) }</Text>
                            if let Some(topic) = task.topic(texts).filter(|_| course.is_listed()) {
                                <Text tag="p" class="note">{ topic }</Text>
                            }
                        </div>
                        if let Some(game) = game {
                            { result(task, game, texts) }
                        } else {
                            <Text class="note">{ texts.course.not_finished }</Text>
                        }
                    </li>
                }
            </ul>
            <div class="buttons dialog-end">
                if let Some(&place) = missing.first() {
                    <Button name="continue" label={course.name_at(place, texts)} icon={Symbol::Onward}
                        class={if progress.has_arrived() { "" } else { "primary wide" }}
                        onclick={dispatch.on(Action::OpenPlace(place))} />
                }
                { onward }
                if can_begin_afresh {
                    // A child presses the yellow button unread, so that one must not wipe homework.
                    { afresh_button(if missing.is_empty() && !course.is_listed() { "primary wide" } else { "" }, texts, dispatch) }
                }
            </div>
        </div>
    }
}

pub fn afresh_button(class: &'static str, texts: &Texts, dispatch: &Dispatch) -> Html {
    let label = texts.course.afresh;
    html! { <Button name="play-again" {label} icon={Symbol::Eraser} {class} onclick={dispatch.on(Action::RestartCourse)} /> }
}

pub fn results_button(wordless: bool, texts: &Texts, dispatch: &Dispatch) -> Html {
    let label = texts.course.results;
    html! { <Button name="results" {label} icon={Symbol::Trophy} {wordless} onclick={dispatch.on(Action::Show(Dialog::Closing))} /> }
}

fn result(task: Task, game: &Score, texts: &Texts) -> Html {
    let [verdict, details] = sentences(task, game, texts);
    html! {
        <>
            <div class="verdict"><Text tag="p">{ verdict }</Text><Text tag="p" class="note">{ details }</Text></div>
            if game.stars.is_some() {
                { art::stars(game.star_count()) }
                <Text class="unseen">{ (texts.chess.stars)(game.star_count()) }</Text>
            }
        </>
    }
}

/// Who won and why, and then who made how many moves.
fn sentences(task: Task, game: &Score, texts: &Texts) -> [String; 2] {
    let (words, moves) = (&texts.course, game.moves);
    let computer = game.child.filter(|_| game.players == Players::Computer).map(Side::other);
    let verdict = match game.outcome {
        Outcome::Won(winner) => texts.winner(winner, computer).text,
        Outcome::OnTime(winner) => {
            format!("{} {}", texts.winner(winner, computer).text, (words.out_of_time)(winner.other()))
        }
        Outcome::Draw => words.draw.into(),
        Outcome::Unsolved => words.unsolved.into(),
        Outcome::Solved if task.has_position() => words.all_home.into(),
        Outcome::Solved => words.solved.into(),
    };
    let count = |side: Side| {
        let name = match computer {
            Some(computer) if computer == side => texts.panel.computer.into(),
            Some(_) => (words.you_as)(side),
            None => texts.chess.sides[side].into(),
        };
        format!("{name}: {}", (texts.chess.moves)(moves[side]))
    };
    let is_race = game.players != Players::Solo && moves != Default::default();
    let sides = [Side::White, Side::Black].into_iter().filter(|&side| is_race || moves[side] > 0);
    [verdict, sides.map(count).collect::<Vec<_>>().join(" · ")]
}
