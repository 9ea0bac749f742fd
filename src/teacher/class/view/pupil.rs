//! Correcting a pupil's name. Two rows that get one name are merged, and a row whose senders get two is split.

use super::keeping::Confirmed;
use crate::components::{Button, ReformSome, Symbol, Text};
use crate::i18n::use_language;
use crate::players::view::NameField;
use crate::teacher::class::table::{Pupil, Table};
use crate::teacher::class::{DeskAction, Sender};
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct PupilEditorProps {
    pub pupil: Rc<Pupil>,
    pub table: Rc<Table>,
    pub on_action: Callback<DeskAction>,
    pub on_close: Callback<()>,
}

#[component]
pub fn PupilEditor(PupilEditorProps { pupil, table, on_action, on_close }: &PupilEditorProps) -> Html {
    let language = use_language();
    let (texts, words, senders) =
        (language.texts(), &language.desk_texts().class, Vec::from_iter(pupil.senders.clone()));
    let names = use_mut_ref(|| vec![Some(pupil.name.clone()); senders.len()]);
    let finish = {
        let on_close = on_close.clone();
        on_action.reform(move |action| {
            on_close.emit(());
            action
        })
    };
    let rename = {
        let senders = senders.clone();
        finish.reform(move |names: Vec<String>| DeskAction::Rename(senders.iter().cloned().zip(names).collect()))
    };
    let save = {
        let names = names.clone();
        rename.reform_some(move |()| names.borrow().iter().cloned().collect())
    };
    let count = senders.len();
    let merge =
        rename.reform(move |event: Event| vec![event.target_unchecked_into::<HtmlSelectElement>().value(); count]);
    let field = |(index, sender): (usize, &Sender)| {
        let (names, label) = (names.clone(), (words.sent_as)(&sender.label(pupil.animal, texts), sender.tag));
        html! {
            <NameField {label} name={pupil.name.clone()} on_name={move |name| names.borrow_mut()[index] = name} on_enter={&save} />
        }
    };
    let fields: Html = senders.iter().enumerate().map(field).collect();
    html! {
        <div class="stack correction">
            { fields }
            <label class="field plain">
                <Text>{ words.merge }</Text>
                <select data-field="merge" onchange={merge}>
                    <option selected=true value={pupil.name.clone()}>{ "–" }</option>
                    for other in table.pupils.iter().filter(|other| other.name != pupil.name) {
                        <option value={other.name.clone()}>{ &other.name }</option>
                    }
                </select>
            </label>
            <div class="chips">
                <Button name="confirm" label={texts.teacher.to_teacher.save} icon={Symbol::Tick} class="primary"
                    onclick={save.reform(drop)} />
                <Button name="cancel" label={words.cancel} onclick={on_close.reform(drop)} />
                <Confirmed name="remove-pupil" label={words.remove_pupil}
                    on_confirm={finish.reform(move |()| DeskAction::Remove(senders.clone()))} />
            </div>
        </div>
    }
}
