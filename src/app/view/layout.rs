//! The one layout of an exercise: it places what the exercise draws among the page's own buttons.

use super::course::{harvest, medal};
use super::notices::notices;
use super::toolbar::controls;
use crate::app::{Action, Dispatch, State};
use crate::components::{Areas, Device, art, demonstration, prize};
use crate::core::Outcome;
use crate::course::Progress;
use crate::exercises::ViewOptions;
use crate::i18n::Text;
use crate::model::look::Control;
use crate::model::{Score, Thing};
use yew::prelude::*;

pub fn layout(state: &State, device: &Device, dispatch: &Dispatch) -> Html {
    let (play, progress) = (&state.attempt().play, state.progress());
    let press = if let Some(Action::Play(press)) = state.pointed() { Some(press) } else { None };
    let on_action = dispatch.action.reform(Action::Play);
    let screen = play.view(
        view_options(state, &progress),
        state.page.names.clone(),
        dispatch.input.clone(),
        on_action,
        dispatch.tick.clone(),
        press,
    );

    let controls =
        screen.sole_controls.clone().unwrap_or_else(|| controls(state, &progress, &screen, device, dispatch));
    let routes = state.routes();
    let overlay = html! {
        <>
            if let Some(award) = screen.award {
                { prize(award, also_won(state), state.texts()) }
            }
            if !routes.is_empty() {
                // A new drawing plays from its start.
                <key={state.patience.wait}>{ demonstration(&routes, state.near_side(), play.status().half) }</>
            }
            { screen.overlay }
        </>
    };

    html! {
        // The key keeps a piece from gliding from one kind of exercise into another.
        <Areas key={play.status().name} far={screen.far} near={screen.near} {overlay} talk={screen.talk} {controls}
            notices={notices(state, dispatch)}>
            { screen.board }
        </Areas>
    }
}

fn also_won(state: &State) -> Html {
    match (state.play_time.farewell, state.new_medal, state.attempt().assignment.task.chapter()) {
        (Some(stars), ..) => harvest(&state.results, stars),
        (_, Some(chapter), _) => medal(chapter, true),
        (.., Some(_)) => art::drawing(Thing::Apple),
        _ => Html::default(),
    }
}

fn view_options(state: &State, progress: &Progress) -> ViewOptions {
    let (assignment, texts) = (state.attempt().assignment, state.texts());
    let has_run_out = state.attempt().play.score().is_some_and(|score| score.outcome == Outcome::Unsolved);
    ViewOptions {
        texts,
        near_side: state.near_side(),
        shows_ghosts: state.settings.ghosts,
        shows_par: state.page.look.shows(Control::Par),
        is_face_to_face: state.settings.face_to_face,
        brief: assignment.task.brief(),
        news: news(state, progress.has_arrived() && !has_run_out),
        is_embedded: state.page.embed,
        is_replay: state.attempt().assignment.is_replay,
        is_set: assignment.place.is_some(),
        shows_computer: state.page.look.shows(Control::Computer),
        offers_computer: state.offers_computer(),
        best_moves: state.results.best(assignment.task).map(Score::own_moves),
    }
}

fn news(state: &State, has_ended_course: bool) -> [Option<Text>; 2] {
    let mut news = state.news().into_iter().filter_map(|news| state.texts().phrase(news));
    if has_ended_course { [Some(state.texts().course.complete), None] } else { [news.next(), news.next()] }
}
