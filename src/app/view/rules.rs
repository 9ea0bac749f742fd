//! How to play, in short sentences with diagrams.

use crate::app::Action;
use crate::components::{Button, Diagram, Icon, ReadAloud, Stars, Symbol, Text};
use crate::core::half::{self, Cells};
use crate::core::{Kind, Piece, Setup, Side, Square};
use crate::course::Variant;
use crate::i18n::{Topic, use_texts};
use yew::prelude::*;

#[component]
pub fn Rules() -> Html {
    let texts = use_texts();
    let (words, chess) = (&texts.rules, &texts.chess);
    let royals = setup("3qk3/8/8/8/8/8/8/3QK3");
    let scattered = Variant::all().last().unwrap_or(Variant::FIRST).position().setup();
    html! {
        <div class="stack">
            <div class="cards">
                <Card topic={words.start}><Diagram setup={Setup::home()} /></Card>
                <Card topic={words.squares}>
                    <Diagram setup={Setup::EMPTY} tinted={those(|square| square.file() == 4 || square.rank() == 1)} />
                </Card>
                <Card topic={words.corners}><Diagram setup={setup("rnb2bnr/8/8/8/8/8/8/RNB2BNR")} /></Card>
                <Card topic={words.royals}>
                    <div>
                        <Diagram setup={royals} ranks={6..8} tinted={named("d7")} />
                        <Diagram setup={royals} ranks={0..2} tinted={named("d2")} />
                    </div>
                </Card>
                for kind in [Kind::Rook, Kind::Bishop, Kind::Queen, Kind::King, Kind::Knight] {
                    <Card topic={Topic { title: chess.kinds[kind], idea: chess.how_it_moves[kind] }}>{ moves_of(kind) }</Card>
                }
                <Card topic={words.bishops}>
                    <Diagram setup={setup("8/8/8/8/8/4B2B/8/8")} ranks={0..4} dots={named("d2 c1 g2 f1")} />
                </Card>
                <Card topic={words.turns}>
                    <Diagram setup={setup("8/8/8/8/8/8/RBQ5/1N6")} ranks={0..4} dots={named("a3 c3 d2")} />
                </Card>
                <Card topic={words.halves}>
                    <Diagram setup={setup("8/8/2r5/8/8/5R2/8/8")} ranks={2..6} tinted={those(|square| square.rank() < 4)} />
                </Card>
                <Card topic={words.green}><Diagram setup={Variant::FIRST.position().setup()} ranks={0..4} shows_home=true /></Card>
                <Card topic={words.panel}><Diagram setup={Setup::home()} ranks={0..4} shows_home=true /></Card>
                <Card topic={words.variants}><Diagram setup={scattered} ranks={0..4} /></Card>
                <Card topic={words.winning}><div class="emblem"><Icon symbol={Symbol::Trophy} /></div></Card>
                <Card topic={words.clock}><div class="emblem"><Icon symbol={Symbol::Clock} /></div></Card>
                <Card topic={words.stars}><div class="emblem"><Stars won=3 /></div></Card>
            </div>
            <div class="buttons">
                <Button name="play" label={texts.menu.play} icon={Symbol::Play} class="primary wide" action={Action::CloseDialog} />
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct CardProps {
    topic: Topic,
    /// The picture.
    children: Html,
}

#[component]
fn Card(&CardProps { topic: Topic { title, idea }, ref children }: &CardProps) -> Html {
    html! {
        <section class="card">
            <div class="heading"><Text tag="h3">{ title }</Text><ReadAloud words={format!("{title}. {idea}")} /></div>
            { children.clone() }
            <Text tag="p">{ idea }</Text>
        </section>
    }
}

/// The dots come from the rules themselves.
fn moves_of(kind: Kind) -> Html {
    let (mut setup, from) = (Setup::EMPTY, Square::new(3, 1));
    setup[from] = Some(Piece { side: Side::White, kind });
    let dots: Vec<Square> =
        half::reach(kind, from.cell(), Cells::NONE).iter().map(|cell| cell.on(Side::White)).collect();
    html! { <Diagram {setup} ranks={0..4} {dots} /> }
}

fn setup(fen: &str) -> Setup {
    fen.parse().expect("the tests draw the rules")
}

fn named(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(Square::parse).collect()
}

fn those(is_chosen: fn(&Square) -> bool) -> Vec<Square> {
    Square::all().filter(is_chosen).collect()
}
