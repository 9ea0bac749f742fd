//! The one kind of button.

use super::{Hand, Icon, Sign, Symbol, Text, flag};
use crate::app::{Action, Dialog, use_dispatch, use_pointed};
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct ButtonProps {
    /// Becomes its `data-action`.
    pub name: AttrValue,
    pub label: AttrValue,
    #[prop_or_default]
    pub icon: Option<Symbol>,
    /// A picture of another kind.
    #[prop_or_default]
    pub children: Html,
    #[prop_or_default]
    pub class: &'static str,
    /// Shows only the picture. The label stays for screen readers and as a tooltip.
    #[prop_or_default]
    pub wordless: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    /// A disabled button keeps the focus, so a keyboard user doesn't lose their place.
    #[prop_or_default]
    pub disabled: bool,
    /// What a press dispatches.
    #[prop_or_default]
    pub action: Option<Action>,
    /// For a button that does something other than dispatch.
    #[prop_or_default]
    pub onclick: Option<Callback<MouseEvent>>,
}

#[component]
pub fn Button(props: &ButtonProps) -> Html {
    let dispatch = use_dispatch();
    let onclick = props.action.clone().map(|action| dispatch.on(action)).or(props.onclick.clone());
    let pointed = use_pointed();
    let is_pointed = props.action.as_ref().is_some_and(|action| pointed.is(action));
    let tooltip = props.wordless.then(|| props.label.clone());
    html! {
        <button
            type="button"
            class={classes!("button", props.class, props.wordless.then_some("wordless"))}
            data-action={&props.name}
            data-pointed={flag(is_pointed)}
            title={&tooltip}
            aria-label={&tooltip}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-disabled={props.disabled.then_some("true")}
            onclick={onclick.filter(|_| !props.disabled)}
        >
            if let Some(symbol) = props.icon {
                <Icon {symbol} />
            }
            { props.children.clone() }
            if !props.wordless {
                <Text class="label">{ &props.label }</Text>
            }
            if is_pointed {
                <Hand />
            }
        </button>
    }
}

#[derive(PartialEq, Properties)]
pub struct HintButtonProps {
    pub action: Action,
    #[prop_or_default]
    pub disabled: bool,
}

#[component]
pub fn HintButton(&HintButtonProps { ref action, disabled }: &HintButtonProps) -> Html {
    let label = use_texts().help.hint;
    html! { <Button name="hint" {label} icon={Symbol::Bulb} class="hint" {disabled} action={action.clone()} /> }
}

#[component]
pub fn RestartButton() -> Html {
    let label = use_texts().course.restart;
    html! { <Button name="restart" {label} action={Action::Restart}><Sign symbol={Symbol::Restart} character='↺' /></Button> }
}

#[component]
pub fn RulesButton() -> Html {
    let label = use_texts().page.rules;
    html! {
        <Button name="rules" {label} action={Action::Show(Dialog::Rules)}>
            <Sign symbol={Symbol::Book} character='📖' />
        </Button>
    }
}

#[derive(PartialEq, Properties)]
pub struct SendGameButtonProps {
    pub wordless: bool,
}

#[component]
pub fn SendGameButton(&SendGameButtonProps { wordless }: &SendGameButtonProps) -> Html {
    let label = use_texts().teacher.send_game;
    html! { <Button name="homework" {label} icon={Symbol::Share} {wordless} action={Action::Show(Dialog::SendGame)} /> }
}
