//! What the views of the exercises for one child have in common.

use super::{Around, Tally};
use crate::app::Action;
use crate::components::{Award, Confetti, HintButton, Mood, Prize, RestartButton, Verdict};
use crate::i18n::Texts;
use yew::prelude::*;

impl Around {
    /// `hint` is what that button sends, where help is allowed.
    pub fn controls(&self, has_ended: bool, hint: Option<Action>) -> Html {
        html! {
            <>
                <div class="buttons aids">
                    if has_ended {
                        { self.onward.clone() }
                    } else if let Some(action) = hint {
                        <HintButton {action} />
                    }
                    if self.offers_restart {
                        <RestartButton />
                    }
                </div>
                <div class="buttons picker">{ self.picker.clone() }</div>
            </>
        }
    }

    /// Goes over the board.
    pub fn celebration(&self, stars: Option<u8>) -> Html {
        html! {
            if let Some(won) = stars {
                <Prize award={Award::Stars(won)}>{ self.medal.clone() }</Prize>
                <Confetti />
            }
        }
    }

    /// It names the hints, since they cost stars.
    pub fn praise(&self, reason: String, tally: Tally, texts: &Texts) -> Html {
        let help = (tally.hints > 0).then(|| (texts.help.you_had)(&(texts.help.hints)(tally.hints.into())));
        let notes: Vec<&str> = help.as_deref().into_iter().chain(self.news).collect();
        html! { <Verdict mood={Mood::Cheers} headline={texts.course.solved} {reason} note={notes.join(" ")} /> }
    }
}
