//! The title and the small buttons beside it.

use crate::app::{Action, Dialog, Setting, use_device};
use crate::browser::page::toggle_fullscreen;
use crate::components::{Button, Figure, Symbol, Text};
use crate::core::{Kind, Piece, Side};
use crate::i18n::{Language, use_texts};
use crate::link::Page;
use crate::look::Part;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TopBarProps {
    /// The course's own, which stands in the game's place.
    pub title: Option<AttrValue>,
    pub page: Page,
    pub language: Language,
    pub has_sound: bool,
    /// A game can be brought back. The button stands here, where it moves nothing under a finger.
    pub has_offer: bool,
}

#[component]
pub fn TopBar(&TopBarProps { ref title, ref page, language, has_sound, has_offer }: &TopBarProps) -> Html {
    let (texts, device) = (use_texts(), use_device());
    let words = &texts.page;
    let other_language = Language::all().skip_while(|&other| other != language).nth(1).unwrap_or_default();
    html! {
        <div class="top">
            if let Some(title) = title {
                <h1 class="course" {title}><Text>{ title }</Text></h1>
            } else if !page.embed {
                <h1>
                    <Figure piece={Piece { side: Side::White, kind: Kind::Knight }} />
                    <Text>{ words.title }</Text>
                </h1>
            }
            if has_offer {
                <Button name="bring-back" label={texts.course.bring_back} icon={Symbol::Undo} class="offer"
                    action={Action::BringBack} />
            }
            // A pupil on a learning platform has no menu, and no address to put `lang` in.
            if page.lms && page.embed {
                <Button name={format!("lang-{other_language}")} label={other_language.texts().name} class="tool language"
                    wordless=true action={Action::Set(Setting::Language(other_language))}>
                    <Text>{ other_language.to_string() }</Text>
                </Button>
            }
            if page.look.shows(Part::Flip) {
                <Button name="flip" label={words.flip} icon={Symbol::Flip} class="tool" wordless=true
                    action={Action::Flip} />
            }
            if page.look.shows(Part::Sound) {
                <Button name="sound" label={words.sound} icon={if has_sound { Symbol::Sound } else { Symbol::Mute }}
                    class="tool" wordless=true pressed={has_sound} action={Action::Set(Setting::Sound(!has_sound))} />
            }
            if !page.embed {
                <Button name="menu" label={words.menu} icon={Symbol::Menu} class="tool" wordless=true
                    action={Action::Show(Dialog::Menu)} />
            } else if device.allows_fullscreen && page.look.shows(Part::Fullscreen) {
                <Button name="fullscreen" label={words.fullscreen} icon={Symbol::Fullscreen} class="tool" wordless=true
                    onclick={|_| toggle_fullscreen()} />
            }
        </div>
    }
}
