//! The panel of an exercise that is not a race: its goal as a picture, and how much of it is done.

use super::Castle;
use crate::core::Side;
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ProgressProps {
    pub done: usize,
    pub total: usize,
    pub label: &'static str,
}

#[component]
pub fn ProgressBar(&ProgressProps { done, total, label }: &ProgressProps) -> Html {
    html! {
        <div class="bar" role="progressbar" aria-label={label} aria-valuemin="0" aria-valuemax={total.to_string()}
            aria-valuenow={done.to_string()}>
            for index in 0..total {
                <div class={(index < done).then_some("filled")} />
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub done: usize,
    pub total: usize,
    pub children: Html,
}

#[component]
pub fn Card(&CardProps { done, total, ref children }: &CardProps) -> Html {
    let label = use_texts().panel.share_done;
    html! {
        <div class="goal-card near">
            <div class="keep"><Castle side={Side::White} home={done} size={total} /></div>
            <div class="goal">{ children.clone() }</div>
            <ProgressBar {done} {total} {label} />
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct SlotsProps {
    pub done: usize,
    pub total: usize,
    /// The picture in each.
    pub children: Html,
}

/// A picture for each thing to find, which is grey until that is found.
#[component]
pub fn Slots(&SlotsProps { done, total, ref children }: &SlotsProps) -> Html {
    html! {
        <div class="slots">
            for index in 0..total {
                <span class={(index < done).then_some("filled")}>{ children.clone() }</span>
            }
        </div>
    }
}
