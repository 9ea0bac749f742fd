//! What went wrong with the link or with the stored data.

use crate::app::Action;
use crate::components::{Button, Concern, Symbol, Warning};
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct NoticesProps {
    pub sentences: Vec<(Concern, String)>,
}

#[component]
pub fn Notices(NoticesProps { sentences }: &NoticesProps) -> Html {
    let label = use_texts().page.close;
    html! {
        if !sentences.is_empty() {
            <div class="problems">
                <div>
                    for alike in sentences.chunk_by(|one, next| one.0 == next.0) {
                        <Warning concern={alike[0].0}
                            sentences={alike.iter().map(|it| it.1.clone()).collect::<Vec<_>>()} />
                    }
                </div>
                <Button name="dismiss" {label} icon={Symbol::Close} class="tool" wordless=true
                    action={Action::DismissNotices} />
            </div>
        }
    }
}
