//! The rules page.

use super::chapters;
use crate::app::Action;
use crate::app::Dispatch;
use crate::components::{
    Button, Diagram, ReadAloud, Symbol, Text, art, diagram_frame, progress_bar, use_has_come_near,
};
use crate::exercises::Play;
use crate::i18n::{Texts, Words, use_texts};
use crate::model::{Fact, Picture};
use yew::prelude::*;

/// Those of the race, unless the exercise on the board has its own.
pub fn rules(play: &Play, texts: &Texts, dispatch: &Dispatch) -> Html {
    html! {
        <div class="stack">
            for (heading, facts) in play.rules(texts).unwrap_or_else(|| chapters(texts)) {
                { chapter(heading, &facts) }
            }
            <div class="buttons">
                <Button name="play" label={texts.menu.play} icon={Symbol::Play} class="primary wide"
                    onclick={dispatch.on(Action::CloseDialog)} />
            </div>
        </div>
    }
}

fn chapter(heading: &'static str, facts: &[Fact]) -> Html {
    let words = facts.iter().fold(format!("{}.", heading.trim_end_matches('?')), |all, fact| all + " " + fact.text);
    html! {
        <section class="chapter">
            <div class="heading">
                <Text tag="h3">{ heading }</Text>
                <ReadAloud words={Words::without_clip(words)} />
            </div>
            <div class="cards">
                for fact in facts {
                    <FactCard fact={fact.clone()} />
                }
            </div>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct FactCardProps {
    fact: Fact,
}

/// Its boards are drawn once it comes near the view.
#[component]
fn FactCard(FactCardProps { fact }: &FactCardProps) -> Html {
    let ((card, has_come_near), texts) = (use_has_come_near(), use_texts());
    html! {
        <div ref={card} class="card">
            { picture(fact, has_come_near, texts) }
            <Text tag="p">{ fact.text }</Text>
        </div>
    }
}

pub fn picture(fact: &Fact, draws_boards: bool, texts: &Texts) -> Html {
    let &Fact { setup, dots, tinted, ringed, shows_home, is_undivided, ref picture, .. } = fact;
    let diagram = |ranks| match draws_boards {
        true => html! { <Diagram {setup} {ranks} {dots} {tinted} {ringed} {shows_home} {is_undivided} /> },
        false => diagram_frame(ranks, Html::default()),
    };
    let emblem = match picture {
        Picture::Ranks(ranks) => return diagram(ranks.clone()),
        Picture::BackRanks => return html! { <div>{ diagram(7..8) }{ diagram(0..1) }</div> },
        Picture::Bar => html! {
            <div class="score" aria-hidden="true">
                { progress_bar(3, 8, texts.panel.progress) }
                <Text class="home">{ format!("{} 3 / 8", texts.panel.home) }</Text>
            </div>
        },
        Picture::Trophy => art::icon(Symbol::Trophy),
        Picture::Clock => art::icon(Symbol::Clock),
        Picture::Stars => art::stars(3),
        Picture::Arrow => art::icon(Symbol::Onward),
    };
    html! { <div class="emblem">{ emblem }</div> }
}

#[cfg(test)]
#[test]
fn the_pictures_ring_only_the_queens_squares_and_show_pawns_only_once() {
    #[component]
    fn Pictures() -> Html {
        let texts = use_texts();
        chapters(texts).iter().flat_map(|(_, facts)| facts).map(|fact| picture(fact, true, texts)).collect()
    }
    let markup = futures::executor::block_on(yew::LocalServerRenderer::<Pictures>::new().render());
    // d8, then d1: the fourth square of each rank's own diagram.
    assert_eq!(markup.matches(r#"d="M300 0h100v100H300z" class="ringed""#).count(), 2);
    assert_eq!(markup.matches(r#"z" class="ringed""#).count(), 2);
    assert_eq!(markup.matches("#pawn").count(), 16);
}
