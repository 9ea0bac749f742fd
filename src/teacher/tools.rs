//! The way in to each of the teacher's tools.

use crate::app::{Action, Dialog, use_device};
use crate::components::{Button, Icon, Symbol, Text};
use crate::i18n::use_texts;
use crate::link::Query;
use crate::report::PAGE;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct TeacherToolsProps {
    pub can_share: bool,
}

#[component]
pub fn TeacherTools(TeacherToolsProps { can_share }: &TeacherToolsProps) -> Html {
    let (texts, device) = (use_texts(), use_device());
    let words = &texts.teacher;
    html! {
        <div class="tools">
            if device.has_site_files {
                <a class="button tile grass" data-action="teachers-page" href={Query::default().with("lang", texts.code).at(PAGE)}>
                    <Icon symbol={Symbol::Teacher} />
                    <Text class="label">{ words.own_page }</Text>
                </a>
            }
            <Button name="editor" label={words.editor} icon={Symbol::Pencil} class="tile" action={Action::OpenEditor} />
            <Button name="share" label={words.share} icon={Symbol::Share} class="tile" disabled={!can_share}
                action={Action::Show(Dialog::Share)} />
            <Button name="worksheet" label={words.worksheet} icon={Symbol::Print} class="tile" disabled={!can_share}
                action={Action::Show(Dialog::Worksheet)} />
            if device.has_site_files {
                <a class="button tile" data-action="guide" href={words.guide_page}>
                    <Icon symbol={Symbol::Book} />
                    <Text class="label">{ words.guide }</Text>
                </a>
            }
            if !can_share {
                <Text tag="p" class="note">{ words.unplayable }</Text>
            }
        </div>
    }
}
