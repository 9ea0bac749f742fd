//! How to play: seven headings, each with a few short sentences beside their pictures.

use crate::app::Action;
use crate::components::{Button, Castle, Diagram, Icon, ReadAloud, Stars, Symbol, Text};
use crate::core::half::{self, Cells};
use crate::core::{Kind, Piece, Setup, Side, Square, Squares};
use crate::course::Variant;
use crate::i18n::{self, Texts, use_texts};
use yew::prelude::*;

/// A heading, and its facts with their pictures.
type Chapter = (i18n::Text, Vec<(i18n::Text, Html)>);

#[component]
pub fn Rules() -> Html {
    let texts = use_texts();
    html! {
        <div class="stack">
            for (heading, facts) in chapters(texts) {
                <section class="chapter">
                    <div class="heading">
                        <Text tag="h3">{ heading }</Text>
                        <ReadAloud
                            words={facts.iter().fold(format!("{}.", heading.trim_end_matches('?')), |all, fact| all + " " + fact.0)} />
                    </div>
                    <div class="cards">
                        for (fact, picture) in facts {
                            <div class="card">{ picture }<Text tag="p">{ fact }</Text></div>
                        }
                    </div>
                </section>
            }
            <div class="buttons">
                <Button name="play" label={texts.menu.play} icon={Symbol::Play} class="primary wide"
                    action={Action::CloseDialog} />
            </div>
        </div>
    }
}

fn chapters(texts: &Texts) -> [Chapter; 7] {
    let words = &texts.rules;
    let variant = |number| Variant::numbered(number).unwrap_or(Variant::FIRST).position().setup();
    let cross = Square::all().filter(|square| square.file() == 4 || square.rank() == 1).collect::<Vec<_>>();
    let own_half = Square::all().filter(|square| square.half() == Side::White).collect::<Vec<_>>();
    let start = vec![
        (words.same_start, html! { <Diagram setup={Setup::home_on(Squares::REAL_START)} /> }),
        (words.no_pawns, html! { <Diagram setup={Setup::home()} /> }),
        (words.squares, html! { <Diagram setup={Setup::EMPTY} tinted={cross} dots={named("e2")} /> }),
    ];
    let homes = vec![
        (words.corners, back_ranks("rnb2bnr/8/8/8/8/8/8/RNB2BNR", "")),
        (words.royals, back_ranks("3qk3/8/8/8/8/8/8/3QK3", "d1 d8")),
        (words.target, back_ranks("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR", "")),
    ];
    let mut moves: Vec<_> = [Kind::Rook, Kind::Bishop, Kind::Queen, Kind::King, Kind::Knight]
        .map(|kind| (words.moves[kind], moves_of(kind)))
        .into();
    moves.push((words.jumping, lower("8/8/8/8/8/8/RBQ5/1N6", "a3 c3 d2")));
    let turns = vec![
        (words.taking_turns, lower("8/8/8/8/8/8/8/RNKNQBBR", "a2")),
        (words.halves, html! { <Diagram setup={setup("8/8/2r5/8/8/5R2/8/8")} ranks={2..6} tinted={own_half} /> }),
    ];
    let green = vec![
        (words.green, html! { <Diagram setup={variant(1)} ranks={0..4} shows_home=true /> }),
        (words.panel, emblem(html! { <Castle side={Side::White} home=3 size=8 /> })),
    ];
    let winning = vec![
        (words.fewer_moves, emblem(html! { <Icon symbol={Symbol::Trophy} /> })),
        (words.clock, emblem(html! { <Icon symbol={Symbol::Clock} /> })),
        (words.stars, emblem(html! { <Stars won=3 /> })),
    ];
    let variants = vec![
        (words.starts, html! { <Diagram setup={variant(4)} ranks={0..4} /> }),
        (words.buttons, emblem(html! { <Icon symbol={Symbol::Onward} /> })),
    ];
    let mut facts = [start, homes, moves, turns, green, winning, variants].into_iter();
    words.headings.map(|heading| (heading, facts.next().unwrap_or_default()))
}

/// Black's back rank above White's, with some squares marked.
fn back_ranks(fen: &str, marked: &str) -> Html {
    html! {
        <div>
            for ranks in [7..8, 0..1] {
                <Diagram setup={setup(fen)} {ranks} ringed={named(marked)} />
            }
        </div>
    }
}

fn lower(fen: &str, dots: &str) -> Html {
    html! { <Diagram setup={setup(fen)} ranks={0..4} dots={named(dots)} /> }
}

/// The dots come from the rules themselves.
fn moves_of(kind: Kind) -> Html {
    let from = Square::new(3, 1);
    let setup = Setup::lone(Piece { side: Side::White, kind }, from);
    let dots: Vec<Square> =
        half::reach(kind, from.cell(), Cells::NONE).iter().map(|cell| cell.on(Side::White)).collect();
    html! { <Diagram {setup} ranks={0..4} {dots} /> }
}

fn emblem(picture: Html) -> Html {
    html! { <div class="emblem">{ picture }</div> }
}

fn setup(fen: &str) -> Setup {
    fen.parse().expect("the tests draw the rules")
}

fn named(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(Square::parse).collect()
}
