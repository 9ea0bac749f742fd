//! A player's panel: whose turn it is, the move count, the progress, the clock, the target row and par.

use super::art::{self, icon};
use super::element::{datum, div, element, flag, group, line, text};
use super::timer::Timer;
use crate::core::{Army, HOME_ROW, Millis, Piece, Position, Side, Square};
use crate::i18n::Language;
use crate::state::Action;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PanelProps {
    pub language: Language,
    pub side: Side,
    pub is_near: bool,
    pub is_turned: bool,
    /// Its reader sits on Black's side. The target row runs as they see the board, or copying it would swap the royals.
    pub is_mirrored: bool,
    pub is_computer: bool,
    pub is_to_move: bool,
    pub is_winner: bool,
    pub moves: usize,
    /// With this side's pieces only.
    pub position: Position,
    pub par: Option<usize>,
    pub time_left: Option<Millis>,
    pub clock_runs: bool,
    pub dispatch: Callback<Action>,
}

impl PanelProps {
    fn army(&self) -> Army {
        self.position.armies[self.side]
    }
}

pub struct Panel;

impl Component for Panel {
    type Message = ();
    type Properties = PanelProps;

    fn create(_: &Context<Self>) -> Panel {
        Panel
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        element!(
            "section",
            [
                "class" = if props.is_near { "panel near" } else { "panel far" },
                "aria-label" = props.language.texts().side_label(props.side),
                "data-panel" = props.side.code(),
                "data-active" = flag(props.is_to_move),
                "data-winner" = flag(props.is_winner),
                "data-turned" = flag(props.is_turned),
            ],
            vec![score(props), div("facts", vec![status(props), goal(props)])],
        )
        .into()
    }
}

fn score(props: &PanelProps) -> Html {
    let texts = props.language.texts();
    let (home, size) = (props.army().home_count(), props.army().size());
    let segment = |index| div(if index < home { "filled" } else { "" }, vec![]);
    let bar = html! {
        <div class="bar" role="progressbar" aria-label={texts.panel.progress}
            aria-valuemin="0" aria-valuemax={size.to_string()} aria-valuenow={home.to_string()}>
            { (0..size).map(segment).collect::<Html>() }
        </div>
    };
    let count = datum(&["data-moves"], props.moves.to_string());
    div("score", vec![count, line("span", "unit", texts.noun(props.moves, &texts.chess.moves)), bar])
}

fn status(props: &PanelProps) -> Html {
    let texts = props.language.texts();
    // The stylesheet hides it while the side is neither to move nor the winner.
    let sign = icon(if props.is_winner { "trophy" } else { "onward" });
    let name = vec![
        group("span", "token", vec![sign]),
        text(if props.is_computer { texts.panel.computer } else { texts.side_label(props.side) }),
        line("span", "unseen", if props.is_to_move { texts.panel.to_move } else { "" }),
    ];
    let home = vec![
        text(&format!("{} ", texts.panel.home)),
        datum(&["data-home-count"], props.army().home_count().to_string()),
        text(&format!(" / {}", props.army().size())),
    ];
    let timer = html! {
        <Timer left={props.time_left} is_running={props.clock_runs} label={texts.panel.time_left} dispatch={props.dispatch.clone()} />
    };
    div("status", vec![group("span", "name", name), group("span", "home", home), timer])
}

fn goal(props: &PanelProps) -> Html {
    let texts = props.language.texts();
    let pieces = HOME_ROW.map(|kind| Piece { side: props.side, kind });
    let awaited = props.position.awaited_homes();
    let home = |file: u8| {
        let piece = pieces[usize::from(file)];
        let is_reached = props.army().kind_on(file) == Some(piece.kind);
        let is_absent = !is_reached && !awaited.contains(&Square::of_cell(props.side, file));
        let class = if Square::of_cell(props.side, file).is_dark() { "dark" } else { "" };
        element!(
            "span",
            ["class" = class, "data-reached" = flag(is_reached), "data-absent" = flag(is_absent)],
            vec![art::piece(piece)],
        )
    };
    let row = html! {
        <span class="row" data-mirrored={flag(props.is_mirrored)} role="img" aria-label={pieces.map(|piece| texts.piece(piece)).join(", ")}>
            { (0..8).map(home).map(Html::from).collect::<Html>() }
        </span>
    };
    let par = props.par.map(|par| {
        let unit = line("span", "unit", &format!(" {}", texts.noun(par, &texts.chess.moves)));
        vec![text(&format!("{} ", texts.panel.par)), datum(&["data-par"], par.to_string()), unit]
    });
    let lead = if props.army().is_home() {
        line("span", "done", &format!("✅ {}", texts.panel.done))
    } else {
        line("span", "", texts.panel.target)
    };
    div("goal", vec![group("span", "target", vec![lead, row]), group("span", "par", par.unwrap_or_default())])
}
