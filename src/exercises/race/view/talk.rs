//! What to do now, in one or two sentences.

use crate::components::{Bubble, Figure, Icon, Symbol};
use crate::core::{Kind, Piece, Side};
use crate::exercises::Players;
use crate::exercises::race::Race;
use crate::i18n::{Text, Texts, use_texts};
use std::rc::Rc;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PromptProps {
    pub race: Rc<Race>,
    pub brief: Option<Text>,
}

#[component]
pub fn Prompt(PromptProps { race, brief }: &PromptProps) -> Html {
    let texts = use_texts();
    let side = race.game.turn().unwrap_or_default();
    let (symbol, sentence) = match race.hint {
        _ if race.is_paused => (Some(Symbol::Pause), texts.race.paused.into()),
        Some(hint) => (Some(Symbol::Bulb), hint.describe(texts)),
        None => (race.computer_to_move().map(|_| Symbol::Computer), instruction(race, side, *brief, texts)),
    };
    html! {
        <Bubble {sentence} remark={race.remark.map(|(remark, _)| remark.describe(texts))}>
            if let Some(symbol) = symbol {
                <Icon {symbol} />
            } else {
                <Figure piece={Piece { side, kind: Kind::King }} />
            }
        </Bubble>
    }
}

fn instruction(race: &Race, side: Side, brief: Option<Text>, texts: &Texts) -> String {
    let words = &texts.race;
    let sentence = match (brief, race.seating.players) {
        (Some(brief), _) => brief.into(),
        _ if race.seating.computer == Some(side) => words.computers_turn.into(),
        (_, Players::Solo) => words.begin_alone.into(),
        _ if race.game.moves().is_empty() => (words.begin)(side),
        (_, Players::Computer) => words.your_turn.into(),
        _ if race.game.is_home(side.other()) => (words.plays_on)(side.other()),
        _ => words.turn[side].into(),
    };
    if race.is_timed() && !race.has_clock_started() { format!("{sentence} {}", words.clock_waits) } else { sentence }
}
