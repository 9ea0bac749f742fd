//! The areas that the stylesheet's layouts arrange. A screen fills them.

use super::Text;
use crate::i18n::use_texts;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct AreasProps {
    /// The board.
    pub children: Html,
    /// Drawn over the board, without taking its presses.
    #[prop_or_default]
    pub overlay: Html,
    pub far: Html,
    pub near: Html,
    pub notices: Html,
    pub talk: Html,
    pub controls: Html,
}

#[component]
pub fn Areas(props: &AreasProps) -> Html {
    let caption = use_texts().board.caption;
    html! {
        <>
            { props.far.clone() }
            <div class="stage">
                { props.children.clone() }
                <Text tag="p" class="caption">{ caption }</Text>
                { props.overlay.clone() }
            </div>
            { props.near.clone() }
            <div class="talk">{ props.notices.clone() }{ props.talk.clone() }</div>
            <div class="controls">{ props.controls.clone() }</div>
        </>
    }
}
