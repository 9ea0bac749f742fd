//! The buttons that choose a start: the variants and Random.

use super::art::stars;
use super::button::Button;
use super::element::{group, labelled, line};
use super::send;
use crate::core::Variant;
use crate::i18n::{Language, fill};
use crate::state::{Action, Start};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct VariantPickerProps {
    pub language: Language,
    pub start: Start,
    /// The best stars of each variant, where the game is one that earns them.
    pub stars: Vec<u8>,
    pub dispatch: Callback<Action>,
}

pub struct VariantPicker;

impl Component for VariantPicker {
    type Message = ();
    type Properties = VariantPickerProps;

    fn create(_: &Context<Self>) -> VariantPicker {
        VariantPicker
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let VariantPickerProps { language, start, stars: best, dispatch } = context.props();
        let texts = language.texts();
        let pick = |variant: Variant| {
            let number = variant.number();
            let (mut label, mut face) =
                (fill(texts.play.variant, &[&number]), vec![line("b", "", &number.to_string())]);
            if let Some(&won) = best.get(number - 1).filter(|&&won| won > 0) {
                label = format!("{label}, {}", texts.stars(won));
                face.push(stars(won));
            }
            Button::new(&format!("variant-{number}"), &label)
                .picture(group("span", "numeral", face))
                .wordless()
                .pressed(*start == Start::Variant(variant))
                .view(send(dispatch, Action::Begin(Start::Variant(variant))))
        };
        let mut buttons: Vec<Html> = Variant::all().map(pick).collect();
        let random = Button::new("random", texts.play.random).icon("die").wordless();
        buttons.push(random.pressed(matches!(start, Start::Random(_))).view(send(dispatch, Action::Random)));
        labelled("variants", texts.play.variants, buttons)
    }
}
