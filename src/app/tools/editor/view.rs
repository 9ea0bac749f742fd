//! The editor's screen.

use super::{Editor, EditorAction};
use crate::app::Dispatch;
use crate::app::tools::to_teachers_page;
use crate::app::{Action, State};
use crate::components::{
    Areas, Button, Concern, Device, Marks, Mood, Speech, Symbol, Text, Tray, art, hints_choice, opponent_choice,
    par_count, players_choice, time_choice, warning,
};
use crate::core::{Position, Setup, Side, coach};
use crate::i18n::Texts;
use crate::model::Players;
use strum::IntoEnumIterator;
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn editor_view(editor: &Editor, notices: Html, state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    let (texts, near_side) = (state.texts(), state.near_side());
    let placing = editor.board;
    let [far, near] = [(near_side.other(), false), (near_side, true)].map(|(side, is_near)| {
        html! { <Tray {side} {is_near} setup={placing.setup} held={placing.held} has_eraser={is_near}
        on_input={&dispatch.input} /> }
    });
    let talk = match editor.position() {
        Ok(position) => pars(position, editor.terms.seat(position).players != Players::Solo, texts),
        Err(error) => html! {
            <>
                { warning(Concern::BadInput, vec![(texts.problems.position)(error)]) }
                if let Some(setup) = editor.without_pawns() {
                    <Button name="remove-pawns" label={texts.teacher.remove_pawns} icon={Symbol::Eraser} class="primary"
                        onclick={dispatch.on(Action::Editor(EditorAction::Fill(setup)))} />
                }
            </>
        },
    };
    html! {
        <Areas {far} {near} {notices} {talk} controls={controls(editor, state, device, dispatch)}>
            { placing.view(near_side, Marks { shows_home: true, ..Marks::default() }, &dispatch.input) }
        </Areas>
    }
}

fn pars(position: Position, is_race: bool, texts: &Texts) -> Html {
    let pars = coach::pars(position);
    let favoured = Side::iter().find(|&side| is_race && pars[side] < pars[side.other()]);
    html! {
        <div role="status">
            <Speech mood={Mood::Thinks}>
                for side in Side::iter().filter(|&side| position.armies[side].size() > 0) {
                    <p data-panel={side.to_string()}>
                        <Text>{ format!("{}: ", texts.chess.sides[side]) }</Text>
                        { par_count(pars[side], texts) }
                    </p>
                }
                if let Some(side) = favoured {
                    <p class="unfair">{ art::icon(Symbol::Warning) }<Text>{ (texts.teacher.unfair)(side) }</Text></p>
                }
            </Speech>
        </div>
    }
}

fn controls(editor: &Editor, state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    let (texts, game) = (state.texts(), state.attempt().play.status().board);
    let (words, terms, position) = (&texts.teacher, editor.terms, editor.position_for_choices());
    let (seating, disabled) = (terms.seat(position), editor.position().is_err());
    let is_solo_only = position.lone_side().is_some();
    let edit = dispatch.on_some(|action| Some(Action::Editor(action)));
    let on_choice = edit.reform(EditorAction::Choose);
    let oninput =
        edit.reform(|event: InputEvent| EditorAction::Type(event.target_unchecked_into::<HtmlInputElement>().value()));
    html! {
        <>
            <div class="buttons aids">
                <Button name="play" label={words.play} icon={Symbol::Play} class="primary wide" {disabled}
                    onclick={dispatch.on(Action::PlayEdited)} />
                if disabled {
                    <Button name="share" label={words.share} icon={Symbol::Share} {disabled} onclick={Callback::noop()} />
                } else {
                    { to_teachers_page("share", words.share, Symbol::Share, state, device) }
                }
                <Button name="back-to-game" label={texts.course.back_to_game} icon={Symbol::Close} wordless=true
                    onclick={dispatch.on(Action::CloseEditor)} />
            </div>
            <label class="field">
                <Text>{ words.fen }</Text>
                <input type="text" name="fen" value={editor.fen()} spellcheck="false" autocapitalize="off"
                    autocomplete="off" {oninput} />
            </label>
            <div class="buttons aids">
                <Button name="clear" label={words.clear} icon={Symbol::Eraser} class="wide"
                    onclick={dispatch.on(Action::Editor(EditorAction::Fill(Setup::EMPTY)))} />
                <Button name="all-home" label={words.fill} icon={Symbol::Home} class="wide"
                    onclick={dispatch.on(Action::Editor(EditorAction::Fill(Setup::home())))} />
                <Button name="from-game" label={words.from_game} icon={Symbol::Copy} class="wide"
                    onclick={dispatch.on(Action::Editor(EditorAction::Fill(game)))} />
                <Button name="undo" label={texts.help.undo} icon={Symbol::Undo} wordless=true
                    disabled={editor.wiped().is_none()} onclick={dispatch.on(Action::Editor(EditorAction::Undo))} />
            </div>
            { players_choice(Some(seating.players), true, is_solo_only, texts, &on_choice) }
            if is_solo_only {
                <Text tag="p" class="note">{ words.one_army }</Text>
            }
            { opponent_choice(terms, position, texts, &on_choice) }
            <div class="buttons">
                { time_choice(terms.seconds, texts, &on_choice) }
                { hints_choice(seating.allows_help, texts, &on_choice) }
            </div>
        </>
    }
}
