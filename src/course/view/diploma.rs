//! The end of the path.

use super::emblems::Medal;
use super::map::ResultsProps;
use super::onward::NextGameLink;
use crate::app::Action;
use crate::browser::page;
use crate::components::{Button, Confetti, Guide, Icon, Miniature, Mood, ReadAloud, Symbol, Text};
use crate::core::{Setup, Squares};
use crate::course::path::{Chapter, Step};
use crate::i18n::use_texts;
use crate::players::Results;
use std::rc::Rc;
use strum::IntoEnumIterator;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct DiplomaProps {
    pub results: Rc<Results>,
    /// The address of the site's next game.
    pub link: Option<AttrValue>,
}

#[component]
pub fn Diploma(DiplomaProps { results, link }: &DiplomaProps) -> Html {
    let texts = use_texts();
    html! {
        <div class="stack">
            <Certificate {results} />
            <Confetti />
            <div class="buttons dialog-end">
                if let Some(link) = link {
                    <NextGameLink {link} />
                } else {
                    <Button name="next" label={texts.path.to_race} icon={Symbol::Onward} class="primary wide"
                        action={Action::Next} />
                }
                <Button name="print" label={texts.teacher.print} icon={Symbol::Print} wordless=true onclick={|_| page::print()} />
                <ReadAloud words={texts.path.diploma_says} />
            </div>
        </div>
    }
}

/// The game keeps no name, so there is a line to write one on.
#[component]
pub fn Certificate(ResultsProps { results }: &ResultsProps) -> Html {
    let texts = use_texts();
    let stars: usize = Step::all().map(|step| usize::from(step.stars(results))).sum();
    html! {
        <div class="certificate" data-diploma="">
            <Text tag="h3">{ texts.path.diploma }</Text>
            <div class="portrait">
                <Guide mood={Mood::Cheers} />
                <Miniature setup={Setup::home_on(Squares::REAL_START)} />
            </div>
            <Text tag="p" class="signature">{ texts.teacher.name }</Text>
            <Text tag="p">{ texts.path.diploma_says }</Text>
            <div class="medals">
                for chapter in Chapter::iter() {
                    <Medal {chapter} is_won={chapter.is_won(results)} />
                }
            </div>
            <p class="harvest">
                <Icon symbol={Symbol::Star} />
                <Text>{ format!("{stars} / {}", Step::all().count() * 3) }</Text>
            </p>
        </div>
    }
}
