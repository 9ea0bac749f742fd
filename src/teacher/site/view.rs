//! The form, beside the game as it will look.

use super::Embedding;
use crate::app::tools::{AskAddress, Copyable, is_loopback};
use crate::components::{
    Button, ChoiceRow, Concern, Field, ReformSome, Symbol, Text, level_choice, use_device, warning,
};
use crate::course::Course;
use crate::i18n::use_language;
use crate::model::look::{Colour, Look};
use crate::model::{Paint, SiteOffer};
use strum::IntoEnumIterator;
use web_sys::HtmlInputElement;
use yew::prelude::*;

const GUIDE_PAGE: &str = "pentru-site.html";

#[derive(PartialEq, Properties)]
pub struct SiteProps {
    pub embedding: Embedding,
    pub on_change: Callback<Embedding>,
    pub homework: Option<Course>,
    pub public_address: AttrValue,
    pub on_address: Callback<String>,
}

impl SiteProps {
    fn changing<E: 'static>(&self, change: impl Fn(Embedding, E) -> Embedding + 'static) -> Callback<E> {
        let embedding = self.embedding.clone();
        self.on_change.reform(move |event| change(embedding.clone(), event))
    }
}

#[component]
pub fn SiteView(props: &SiteProps) -> Html {
    let SiteProps { embedding, homework, public_address, on_address, .. } = props;
    let (language, device, homework) = (use_language(), use_device(), homework.as_ref());
    let (texts, words) = (language.texts(), &language.teacher_page_texts().site);
    let (address, asked) = (device.address.as_ref().unwrap_or(public_address), &texts.teacher.to_teacher);
    let preview = embedding.preview(homework, language, &device.game_page);
    let chosen = Some(embedding.offer).filter(|&offer| embedding.game(offer, homework).is_some()).unwrap_or_default();
    html! {
        <div class="site-form">
            <section class="paper stack">
                <Text tag="h2">{ words.title }</Text>
                <Field name="next" label={words.next} value={embedding.next.clone()}
                    on_input={props.changing(|it, next| Embedding { next, ..it })} />
                if embedding.next().is_err() {
                    { warning(Concern::BadInput, vec![words.next_refused.to_owned()]) }
                } else {
                    <Text tag="p" class="note">{ words.next_note }</Text>
                }
                <ChoiceRow heading={words.what}>
                    for offer in SiteOffer::iter().filter(|&offer| embedding.game(offer, homework).is_some()) {
                        <Button name={format!("offer-{offer}")} label={(words.offer)(offer)} pressed={offer == chosen}
                            onclick={props.changing(move |it, _| Embedding { offer, ..it })} />
                    }
                </ChoiceRow>
                if homework.is_none() {
                    <Text tag="p" class="note">{ words.list_note }</Text>
                }
                if chosen == SiteOffer::Computer {
                    { level_choice(embedding.level, texts, props.changing(|it, level| Embedding { level, ..it })) }
                }
                <ChoiceRow heading={words.colours}>
                    for paint in Paint::iter() {
                        { colour_field(props, paint, (words.paint)(paint)) }
                    }
                    if embedding.look != Look::default() {
                        <Button name="own-colours" label={words.own_colours} icon={Symbol::Undo} class="quiet"
                            onclick={props.changing(|it, _| Embedding { look: Look::default(), ..it })} />
                    }
                </ChoiceRow>
                if address.is_empty() {
                    <AskAddress {asked} {on_address} />
                } else {
                    <Copyable name="snippet" label={words.code} value={embedding.snippet(homework, language, address)}
                        {asked} is_main=true disabled={embedding.next().is_err()} />
                    <Text tag="p" class="note">{ if is_loopback(address) { texts.teacher.only_here } else { words.code_note } }</Text>
                    if device.address.is_none() {
                        <Button name="change-address" label={asked.change_address} icon={Symbol::Pencil} class="quiet"
                            onclick={on_address.reform(|_| String::new())} />
                    }
                }
                if device.has_site_files {
                    <a href={GUIDE_PAGE}><Text>{ words.guide }</Text></a>
                }
            </section>
            // A new frame for each address, since a changed one would add a step to Back.
            <section class="preview">
                <iframe key={preview.clone()} src={preview} name="preview" title={words.preview} />
            </section>
        </div>
    }
}

fn colour_field(props: &SiteProps, paint: Paint, label: &'static str) -> Html {
    let onchange = props
        .changing(move |it, colour| it.painted(paint, colour))
        .reform_some(|event: Event| Colour::parse(&event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <label class="paint">
            <input type="color" data-field={paint.to_string()} value={props.embedding.colour(paint).to_string()} {onchange} />
            <Text>{ label }</Text>
        </label>
    }
}
