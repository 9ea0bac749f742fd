//! One slide, and the buttons under it.

use super::keys::{self, Key};
use super::{Show, ShowAction, Tool, slides};
use crate::app::view::rules;
use crate::browser::{focus, fullscreen};
use crate::components::{Arrow, Board, Button, Marks, Standing, Symbol, Text, use_device, use_window_event};
use crate::core::Position;
use crate::core::{Side, Square, Squares};
use crate::i18n::use_language;
use wasm_bindgen::JsCast;

use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct SlidesProps {
    /// The slide to begin at, counted from 0.
    pub first: usize,
    pub on_turn: Callback<usize>,
    pub on_close: Callback<()>,
}

#[component]
pub fn Slides(&SlidesProps { first, ref on_turn, ref on_close }: &SlidesProps) -> Html {
    let (language, device, show) = (use_language(), use_device(), use_reducer(|| Show::at(first)));
    let on_turn = on_turn.clone();
    use_effect_with(show.slide, move |&slide| on_turn.emit(slide));
    let (texts, words, slides) = (language.texts(), &language.teacher_page_texts().slides, slides(language));
    let send = {
        let show = show.dispatcher();
        Callback::from(move |action| show.dispatch(action))
    };
    let on = |action: ShowAction| send.reform(move |_| action);
    let on_key = {
        let (send, on_close) = (send.clone(), on_close.clone());
        Callback::from(move |event: Event| match keys::read(event.unchecked_ref()) {
            Some(Key::Act(action)) => send.emit(action),
            Some(Key::Close) => on_close.emit(()),
            None => {}
        })
    };
    use_window_event("keydown", on_key);
    // What the mouse has pressed must not keep the keys, or a remote control would stop turning the slides.
    use_window_event("pointerup", Callback::from(|_| drop(focus::focused().map(|element| element.blur()))));
    use_effect_with((), |()| fullscreen::leave);

    let (heading, fact) = &slides[show.slide];
    let (is_drawing, selected) = (show.tool != Tool::Hand, show.selected());
    let can_grab =
        |&square: &Square| selected.map_or(is_drawing || show.board.setup[square].is_some(), |it| it == square);
    let marks = Marks {
        // They say where a piece could go from where it first stood.
        targets: if show.board.setup == fact.setup { fact.dots } else { Squares::NONE },
        tinted: fact.tinted,
        lit: fact.ringed,
        shows_home: fact.shows_home,
        // A piece that is shown by itself goes as far as it does in chess.
        is_undivided: fact.is_undivided || fact.setup.pieces().count() <= 1 || Position::solvable(&fact.setup).is_err(),
        selected,
        grabbable: Square::all().filter(can_grab).collect(),
        is_set_freely: true,
        arrows: show.arrows.iter().map(|&arrow| (arrow, Arrow::Hinted)).collect(),
        ..Marks::default()
    };
    html! {
        <div class={classes!("app", "slide", is_drawing.then_some("drawing"), show.is_blank.then_some("blank"))}
            data-slide={(show.slide + 1).to_string()} onclick={show.is_blank.then(|| on(ShowAction::Blank))}>
            <div class="stage">
                <Board pieces={Standing::loose(&show.board.setup)} near_side={Side::White} {marks}
                    on_input={send.reform(ShowAction::Board)} />
            </div>
            <div class="idea" aria-live="polite">
                <Text tag="h1">{ *heading }</Text>
                <Text tag="p" class={(fact.text.chars().count() < 80).then_some("short")}>{ fact.text }</Text>
                if !fact.picture.is_board() {
                    { rules::picture(fact, true, texts) }
                }
            </div>
            <div class="remote">
                <div class="buttons">
                    <Button name="move-pieces" label={words.move_pieces} icon={Symbol::Swap} pressed={!is_drawing}
                        onclick={on(ShowAction::Take(Tool::Hand))} />
                    <Button name="draw-arrow" label={words.draw} icon={Symbol::Pencil} pressed={is_drawing}
                        onclick={on(ShowAction::Take(Tool::Pen(None)))} />
                    <Button name="reset-slide" label={words.reset} icon={Symbol::Restart} wordless=true
                        onclick={on(ShowAction::Open(show.slide))} />
                    if device.allows_fullscreen {
                        <Button name="fullscreen" label={texts.page.fullscreen} icon={Symbol::Fullscreen} wordless=true
                            onclick={|_| fullscreen::toggle()} />
                    }
                    <Button name="close" label={words.close} icon={Symbol::Close} wordless=true
                        onclick={on_close.reform(drop)} />
                </div>
                <div class="buttons">
                    <Button name="previous-slide" label={words.previous} icon={Symbol::Previous}
                        disabled={show.slide == 0}
                        onclick={on(ShowAction::Turn(-1))} />
                    <Text class="slide-number">{ format!("{} / {}", show.slide + 1, slides.len()) }</Text>
                    <Button name="next-slide" label={words.next} icon={Symbol::Following} class="primary"
                        disabled={show.slide + 1 == slides.len()} onclick={on(ShowAction::Turn(1))} />
                </div>
            </div>
        </div>
    }
}
