//! The closing screen after the last variant: how each game went.

use crate::app::Action;
use crate::components::{Button, Confetti, Figure, Sign, Stars, Text};
use crate::core::{BySide, HOME_ROW, Piece, Side};
use crate::course::{Course, Finished, Series};
use crate::exercises::Players;
use crate::host::GameResult;
use crate::i18n::{Texts, use_texts};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ClosingProps {
    pub series: Series,
    /// Only their games are listed.
    pub players: Players,
    /// Only a learning platform knows what was played in an earlier sitting.
    pub hides_unplayed: bool,
}

#[component]
pub fn Closing(ClosingProps { series, players, hides_unplayed }: &ClosingProps) -> Html {
    let texts = use_texts();
    let games: Vec<_> = Course::variants().tasks.into_iter().map(|task| (task, series.of(task, *players))).collect();
    let is_complete = games.iter().all(|(_, game)| game.is_some());
    html! {
        <div class="stack">
            <div class="parade">
                for kind in HOME_ROW {
                    <Figure piece={Piece { side: Side::White, kind }} />
                }
            </div>
            if is_complete {
                <Text tag="h3" class="complete">{ texts.course.complete }</Text>
                <Confetti />
            }
            <ul class="series">
                for (task, game) in games.into_iter().filter(|(_, game)| !hides_unplayed || game.is_some()) {
                    <li>
                        <Text tag="b">{ task.name(texts) }</Text>
                        if let Some(game) = game {
                            { result(game, texts) }
                        } else {
                            <Text class="note">{ texts.course.not_played }</Text>
                        }
                    </li>
                }
            </ul>
            <div class="buttons">
                <Button name="play-again" label={texts.course.again} class="primary wide" action={Action::NewSeries}>
                    <Sign character='↺' />
                </Button>
            </div>
        </div>
    }
}

fn result(game: &Finished, texts: &Texts) -> Html {
    let [verdict, details] = sentences(game, texts);
    html! {
        <>
            <div class="verdict"><Text tag="p">{ verdict }</Text><Text tag="p" class="note">{ details }</Text></div>
            if game.stars > 0 {
                <Stars won={game.stars} />
                <Text class="unseen">{ (texts.chess.stars)(game.stars) }</Text>
            }
        </>
    }
}

/// Who won and why, and then who made how many moves.
fn sentences(game: &Finished, texts: &Texts) -> [String; 2] {
    let (words, moves) = (&texts.course, BySide { white: game.white, black: game.black });
    let computer = game.child.filter(|_| game.players == Players::Computer).map(Side::other);
    let win = |winner: Side| {
        let headline = texts.winner(winner, computer);
        if game.on_time { format!("{headline} {}", (words.out_of_time)(winner.other())) } else { headline }
    };
    let verdict = match game.result {
        GameResult::White => win(Side::White),
        GameResult::Black => win(Side::Black),
        GameResult::Draw => words.draw.into(),
        GameResult::Unsolved => words.unsolved.into(),
        GameResult::Solved | GameResult::None => words.all_home.into(),
    };
    let count = |side: Side| {
        let name = match computer {
            Some(computer) if computer == side => texts.panel.computer.into(),
            Some(_) => (words.you_as)(side),
            None => texts.chess.sides[side].into(),
        };
        format!("{name}: {}", (texts.chess.moves)(moves[side]))
    };
    let sides = [Side::White, Side::Black].into_iter().filter(|&side| game.players != Players::Solo || moves[side] > 0);
    [verdict, sides.map(count).collect::<Vec<_>>().join(" · ")]
}
