//! The rules page.

use super::{Fact, Picture, chapters};
use crate::app::Action;
use crate::components::{Button, Castle, Diagram, Icon, ReadAloud, Stars, Symbol, Text};
use crate::core::Side;
use crate::i18n::use_texts;
use yew::prelude::*;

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
                            words={facts.iter().fold(format!("{}.", heading.trim_end_matches('?')), |all, fact| all + " " + fact.text)} />
                    </div>
                    <div class="cards">
                        for fact in facts {
                            <div class="card">{ picture(&fact) }<Text tag="p">{ fact.text }</Text></div>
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

pub fn picture(&Fact { setup, ref dots, ref tinted, ref ringed, shows_home, ref picture, .. }: &Fact) -> Html {
    let diagram = |ranks| {
        html! { <Diagram {setup} {ranks} dots={dots.clone()} tinted={tinted.clone()} ringed={ringed.clone()} {shows_home} /> }
    };
    let emblem = match picture {
        Picture::Ranks(ranks) => return diagram(ranks.clone()),
        Picture::BackRanks => return html! { <div>{ diagram(7..8) }{ diagram(0..1) }</div> },
        Picture::Castle => html! { <Castle side={Side::White} home=3 size=8 /> },
        Picture::Trophy => html! { <Icon symbol={Symbol::Trophy} /> },
        Picture::Clock => html! { <Icon symbol={Symbol::Clock} /> },
        Picture::Stars => html! { <Stars won=3 /> },
        Picture::Arrow => html! { <Icon symbol={Symbol::Onward} /> },
    };
    html! { <div class="emblem">{ emblem }</div> }
}
