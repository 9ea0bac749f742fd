//! The closing screen after the last variant: how each game went.

use crate::app::Action;
use crate::components::{Button, Confetti, Figure, Sign, Stars, Text};
use crate::core::{HOME_ROW, Piece, Side};
use crate::course::{Finished, Series, Variant};
use crate::host::GameResult;
use crate::i18n::{Texts, use_texts};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ClosingProps {
    pub series: Series,
    /// Only a learning platform knows what was played in an earlier sitting.
    pub hides_unplayed: bool,
}

#[component]
pub fn Closing(ClosingProps { series, hides_unplayed }: &ClosingProps) -> Html {
    let texts = use_texts();
    html! {
        <div class="stack">
            <div class="parade">
                for kind in HOME_ROW {
                    <Figure piece={Piece { side: Side::White, kind }} />
                }
            </div>
            <ul class="series">
                for variant in Variant::all().filter(|&variant| !hides_unplayed || series.of(variant).is_some()) {
                    <li>
                        <Text tag="b">{ (texts.course.variant)(variant.number()) }</Text>
                        if let Some(game) = series.of(variant) {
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
            <Confetti />
        </div>
    }
}

fn result(game: Finished, texts: &Texts) -> Html {
    let (words, counts) = (&texts.course, format!("{} : {}", game.white, game.black));
    let (verdict, moves) = match game.result {
        GameResult::White => ((words.wins)(Side::White), counts),
        GameResult::Black => ((words.wins)(Side::Black), counts),
        GameResult::Draw => (words.draw.into(), counts),
        GameResult::Unsolved => (words.unsolved.into(), String::new()),
        GameResult::Solved | GameResult::None => {
            (String::new(), (texts.chess.moves)(game.white.saturating_add(game.black)))
        }
    };
    html! {
        <>
            <Text class="verdict">{ verdict }</Text>
            <Text>{ moves }</Text>
            if game.stars > 0 {
                <Stars won={game.stars} />
                <Text class="unseen">{ (texts.chess.stars)(game.stars) }</Text>
            }
        </>
    }
}
