//! The buttons that choose a start: the variants and Random.

use super::{Button, Stars, Symbol, Text};
use crate::app::Action;
use crate::course::{Task, Variant};
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct VariantPickerProps {
    pub current: Task,
    /// The stars to show on each variant.
    pub stars: Vec<u8>,
}

#[component]
pub fn VariantPicker(VariantPickerProps { current, stars }: &VariantPickerProps) -> Html {
    let texts = use_texts();
    let button = |(variant, &won): (Variant, &u8)| {
        let task = Task::Variant(variant);
        let name = task.name(texts);
        let label = if won > 0 { format!("{name}, {}", (texts.chess.stars)(won)) } else { name };
        html! {
            <Button name={task.to_string()} {label} wordless=true pressed={*current == task}
                action={Action::Open(task)}>
                <span class="numeral">
                    <Text tag="b">{ variant.number().to_string() }</Text>
                    if won > 0 {
                        <Stars {won} />
                    }
                </span>
            </Button>
        }
    };
    html! {
        <div class="variants" role="group" aria-label={texts.course.variants}>
            { for Variant::all().zip(stars).map(button) }
            <Button name="random" label={texts.course.random} icon={Symbol::Die} wordless=true
                pressed={matches!(current, Task::Random(_))} action={Action::Random} />
        </div>
    }
}
