//! The title and the small buttons beside it.

use crate::app::{Action, Dialog, Setting, use_device};
use crate::browser::page::toggle_fullscreen;
use crate::components::{Button, Figure, Symbol, Text};
use crate::core::{Kind, Piece, Side};
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TopBarProps {
    pub is_embedded: bool,
    pub has_sound: bool,
    /// A game can be brought back. The button stands here, where it moves nothing under a finger.
    pub has_offer: bool,
}

#[component]
pub fn TopBar(&TopBarProps { is_embedded, has_sound, has_offer }: &TopBarProps) -> Html {
    let (texts, device) = (use_texts(), use_device());
    let words = &texts.page;
    html! {
        <div class="top">
            if !is_embedded {
                <h1>
                    <Figure piece={Piece { side: Side::White, kind: Kind::Knight }} />
                    <Text>{ words.title }</Text>
                </h1>
            }
            if has_offer {
                <Button name="bring-back" label={texts.course.bring_back} icon={Symbol::Undo} class="offer"
                    action={Action::BringBack} />
            }
            <Button name="flip" label={words.flip} icon={Symbol::Flip} class="tool" wordless=true
                action={Action::Flip} />
            <Button name="sound" label={words.sound} icon={if has_sound { Symbol::Sound } else { Symbol::Mute }}
                class="tool"
                wordless=true pressed={has_sound} action={Action::Set(Setting::Sound(!has_sound))} />
            if !is_embedded {
                <Button name="menu" label={words.menu} icon={Symbol::Menu} class="tool" wordless=true
                    action={Action::Show(Dialog::Menu)} />
            } else if device.allows_fullscreen {
                <Button name="fullscreen" label={words.fullscreen} icon={Symbol::Fullscreen} class="tool" wordless=true
                    onclick={|_| toggle_fullscreen()} />
            }
        </div>
    }
}
