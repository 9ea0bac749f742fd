//! The link by which a friend races a child's game.

use super::players::NameField;
use crate::app::challenging::Outgoing;
use crate::app::tools::{Share, Shared};
use crate::app::{Action, Dialog, Dispatch, State};
use crate::components::{Button, Symbol, Text};
use crate::formats::link::{Mode, Query};
use crate::i18n::{Text as Label, Texts, use_language};
use yew::prelude::*;

pub fn title(outgoing: &Outgoing, texts: &Texts) -> Label {
    if outgoing.challenger.is_some() { texts.ladder.answer } else { texts.ladder.challenge }
}

pub fn challenge_button(state: &State, dispatch: &Dispatch) -> Html {
    html! {
        // A child who has a homework to send is shown only that.
        if let Some(outgoing) = state.outgoing().filter(|_| !state.is_report_due()) {
            <Button name="challenge" label={title(&outgoing, state.texts())} icon={Symbol::Duel}
                wordless={outgoing.challenger.is_none()} onclick={dispatch.on(Action::Show(Dialog::Challenge))} />
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SendChallengeProps {
    pub outgoing: Outgoing,
    /// The player's. The child can change it or leave it out, for this link alone.
    pub name: String,
    pub public_address: AttrValue,
    pub on_address: Callback<String>,
}

#[component]
pub fn SendChallenge(SendChallengeProps { outgoing, name, public_address, on_address }: &SendChallengeProps) -> Html {
    let (language, typed) = (use_language(), use_state_eq(|| name.clone()));
    let outgoing = use_memo(outgoing.clone(), |outgoing| outgoing.clone().with_friends_start());
    let (texts, setter) = (language.texts(), typed.setter());
    let query = Query::default().with("mode", Mode::Challenge).in_language(language);
    let note = if outgoing.challenger.is_some() { texts.ladder.answer_note } else { texts.ladder.challenge_note };
    html! {
        <div class="stack">
            <Text tag="p">{ note }</Text>
            <NameField label={texts.players.name} name={name.clone()}
                on_name={move |name: Option<String>| setter.set(name.unwrap_or_default())} />
            <Share shared={Shared::Challenge} {query} code={outgoing.code(&typed)} {public_address} is_private=false
                {on_address} />
        </div>
    }
}
