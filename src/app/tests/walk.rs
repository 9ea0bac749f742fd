//! A random walk over every screen.

use super::*;
use crate::app::hooks::{Device as Abilities, Dispatch};
use crate::app::view::{Page, StateProps};
use crate::core::Square;
use crate::i18n::Language;
use proptest::prelude::*;
use race::ReviewAction;
use strum::IntoEnumIterator;
use yew::{ContextProvider, Html, LocalServerRenderer, component, html};

#[component]
fn Still(StateProps { state }: &StateProps) -> Html {
    html! {
        <ContextProvider<Dispatch> context={Dispatch::default()}>
            <ContextProvider<Abilities> context={Abilities { address: Some("https://a.example/".into()), ..Abilities::default() }}>
                <ContextProvider<Language> context={state.language()}><Page {state} /></ContextProvider<Language>>
            </ContextProvider<Abilities>>
        </ContextProvider<Dispatch>>
    }
}

impl Tab {
    /// The page's markup, drawn with no browser.
    pub fn markup(&self) -> String {
        let renderer = LocalServerRenderer::<Still>::with_props(StateProps { state: self.state.clone().into() });
        futures::executor::block_on(renderer.hydratable(false).render())
    }
}

fn any_action() -> impl Strategy<Value = Action> {
    let on_the_board = (0..8u8, 0..8u8).prop_map(|(file, rank)| Action::Board(Input::Press(Square::new(file, rank))));
    let review = [ReviewAction::Played, ReviewAction::Shortest, ReviewAction::GoTo(3), ReviewAction::Close];
    let play = [race::Action::Hint, race::Action::Undo, race::Action::ComputerMove];
    let mut buttons = vec![Action::Restart, Action::BringBack, Action::Next, Action::Random, Action::NewPlayer];
    buttons.extend([Action::OpenEditor, Action::CloseEditor, Action::CloseDialog, pause(true), pause(false)]);
    buttons.extend([Task::memory(None), variant(4)].map(Action::Open));
    buttons.extend([Dialog::Rules, Dialog::Menu, Dialog::Share, Dialog::Worksheet, Dialog::Closing].map(Action::Show));
    buttons.extend(Players::iter().map(Choice::Players).map(Action::Choose));
    buttons.extend([Choice::Side(Side::Black), Choice::Seconds(5)].map(Action::Choose));
    buttons.extend(review.map(race::Action::Review).into_iter().chain(play).map(Action::from));
    prop_oneof![on_the_board, prop::sample::select(buttons)]
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_pressed_the_page_is_drawn_and_the_game_stays_legal_and_can_be_reloaded(
        steps in prop::collection::vec((any_action(), any::<u64>()), 60),
        query in prop::sample::select(vec!["", ROOKS, "mode=computer&side=black", "lesson=11"]),
    ) {
        let device = Device::default();
        let mut tab = device.open(query);
        for (action, seed) in steps {
            prop_assert_eq!(tab.act(action).wait(seed % 2).markup().matches("data-square=").count(), 64);
            let Some(game) = tab.state.attempt().play.record().map(|record| record.game) else { continue };
            prop_assert_eq!(crate::core::Game::replay(game.start(), game.moves()).unwrap().position(), game.position());
            if let Some(played) = crate::core::tests::random_move(&game, &mut fastrand::Rng::with_seed(seed)) {
                tab.press(&played.to_string());
            }
        }
        let reloaded = device.open(query);
        prop_assert!(!reloaded.state.storage_set_aside);
        if let Some(game) = tab.state.sitting.game().filter(|game| game.is_in_progress()) {
            prop_assert_eq!(reloaded.state.attempt().play.record(), game.play.record());
        }
    }
}
