//! The controls that change the terms of a game. The menu, the race and the editor share them.

use super::{Button, Symbol, Text, art};
use crate::core::{Kind, Level, Piece, Position, Side, clock_face};
use crate::i18n::Texts;
use crate::model::{Choice, Players, Terms};
use strum::IntoEnumIterator;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const USUAL_SECONDS: [u32; 5] = [0, 60, 180, 300, 600];

#[derive(PartialEq, Properties)]
pub struct ChoiceRowProps {
    pub heading: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub children: Html,
}

/// A row of buttons under a heading.
#[component]
pub fn ChoiceRow(ChoiceRowProps { heading, class, children }: &ChoiceRowProps) -> Html {
    html! {
        <div class={classes!("choice", *class)}>
            <Text tag="h3">{ heading }</Text>
            <div class="buttons" role="group" aria-label={heading}>{ children.clone() }</div>
        </div>
    }
}

/// `current` is `None` while something else is on the screen. A position with one army `is_solo_only`.
pub fn players_choice(
    current: Option<Players>,
    offers_computer: bool,
    is_solo_only: bool,
    texts: &Texts,
    on_choice: &Callback<Choice>,
) -> Html {
    let words = &texts.menu;
    let king = |side| art::figure(Piece { side, kind: Kind::King });
    let opponent = |players| match players {
        Players::Duel => king(Side::Black),
        Players::Solo => Html::default(),
        Players::Computer => art::computer_face(false),
    };
    html! {
        <ChoiceRow heading={words.who_plays}>
            for players in Players::iter().filter(|&players| offers_computer || players != Players::Computer) {
                <Button name={format!("mode-{players}")} label={(words.players)(players)} class="tile"
                    pressed={current == Some(players)} disabled={is_solo_only && players != Players::Solo}
                    onclick={choose(on_choice, Choice::Players(players))}>
                    <span class="players">{ king(Side::White) }{ opponent(players) }</span>
                </Button>
            }
        </ChoiceRow>
    }
}

/// The child's side and the computer's level, where the game has them.
pub fn opponent_choice(terms: Terms, position: Position, texts: &Texts, on_choice: &Callback<Choice>) -> Html {
    let (words, seating) = (&texts.menu, terms.seat(position));
    html! {
        <>
            if seating.child.is_some() && position.lone_side().is_none() {
                <ChoiceRow heading={words.which_side}>
                    for side in Side::iter() {
                        { side_button(side, seating.child == Some(side), texts, choose(on_choice, Choice::Side(side))) }
                    }
                </ChoiceRow>
            }
            if seating.computer.is_some() {
                { level_choice(terms.level, texts, on_choice.reform(Choice::Level)) }
            }
        </>
    }
}

pub fn level_choice(chosen: Level, texts: &Texts, on_pick: Callback<Level>) -> Html {
    let words = &texts.menu;
    html! {
        <ChoiceRow heading={words.which_level}>
            for level in Level::iter() {
                <Button name={format!("level-{}", level.number())} label={(words.level)(level)} class="tile"
                    pressed={level == chosen} onclick={on_pick.reform(move |_| level)}>
                    { art::stars(level.number()) }
                </Button>
            }
        </ChoiceRow>
    }
}

pub fn side_button(side: Side, pressed: bool, texts: &Texts, onclick: Callback<MouseEvent>) -> Html {
    let label = texts.chess.sides[side];
    html! {
        <Button name={format!("side-{side}")} {label} class="wide" {pressed} {onclick}>
            { art::figure(Piece { side, kind: Kind::King }) }
        </Button>
    }
}

pub fn hints_choice(allowed: bool, texts: &Texts, on_choice: &Callback<Choice>) -> Html {
    let (label, onclick) = (texts.menu.hints, choose(on_choice, Choice::Hints(!allowed)));
    html! { <Button name="allow-hints" {label} icon={Symbol::Bulb} class="switch" pressed={allowed} {onclick} /> }
}

pub fn time_choice(chosen: u32, texts: &Texts, on_choice: &Callback<Choice>) -> Html {
    let words = &texts.menu;
    let label = |seconds: u32| match seconds {
        0 => words.no_clock.into(),
        _ if seconds.is_multiple_of(60) => (words.minutes)(seconds / 60),
        _ => clock_face(u64::from(seconds) * 1000),
    };
    let from_link = Some(chosen).filter(|seconds| !USUAL_SECONDS.contains(seconds));
    let options = USUAL_SECONDS.into_iter().chain(from_link).map(|seconds| (seconds, label(seconds))).collect();
    drop_down("time", words.time, art::icon(Symbol::Clock), options, chosen, on_choice.reform(Choice::Seconds))
}

/// Each option is a number with its label.
pub fn drop_down(
    name: &'static str,
    label: &'static str,
    picture: Html,
    options: Vec<(u32, String)>,
    chosen: u32,
    on_pick: Callback<u32>,
) -> Html {
    let option = |(value, label): (u32, String)| {
        // Once a list has been used, `selected` moves its choice only on a new option.
        let selected = value == chosen;
        html! { <option key={format!("{label}{selected}")} value={value.to_string()} {selected}>{ label }</option> }
    };
    let onchange =
        on_pick.reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or(0));
    html! {
        <span class="drop-down">
            { picture }
            <select aria-label={label} data-action={name} {onchange}>{ for options.into_iter().map(option) }</select>
        </span>
    }
}

fn choose(on_choice: &Callback<Choice>, choice: Choice) -> Callback<MouseEvent> {
    on_choice.reform(move |_| choice)
}
