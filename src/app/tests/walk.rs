//! A random walk over every screen.

use super::*;
use crate::app::Dispatch;
use crate::app::tools::EditorAction;
use crate::app::view::page_in_contexts;
use crate::components::Device as Abilities;
use crate::core::{Game, Setup, Square};
use crate::exercises::pawns;
use crate::exercises::quiz;
use crate::exercises::setup::memory;
use crate::model::Language;
use proptest::prelude::*;
use proptest::sample::select;
use race::ReviewAction;
use strum::IntoEnumIterator;
use yew::{Html, LocalServerRenderer, component};

#[derive(PartialEq, yew::Properties)]
struct StateProps {
    state: std::rc::Rc<crate::app::State>,
}

#[component]
fn Still(StateProps { state }: &StateProps) -> Html {
    let abilities = Abilities { address: Some("https://a.example/".into()), ..Abilities::default() };
    page_in_contexts(state, &Dispatch::default(), &abilities)
}

impl Tab {
    /// The page's markup, drawn with no browser.
    pub fn markup(&self) -> String {
        let renderer = LocalServerRenderer::<Still>::with_props(StateProps { state: self.state.clone() });
        futures::executor::block_on(renderer.hydratable(false).render())
    }

    /// The values of an attribute, in the page's order.
    pub fn values(&self, attribute: &str) -> Vec<String> {
        values_in(&self.markup(), attribute)
    }

    /// The opening tags that have an attribute, which is written as `class` or as `class=par`.
    pub fn tags_with(&self, attribute: &str) -> Vec<String> {
        let mark = match attribute.split_once('=') {
            Some((name, value)) => format!(" {name}=\"{value}\""),
            None => format!(" {attribute}="),
        };
        self.markup().split('<').filter(|tag| tag.contains(&mark)).map(String::from).collect()
    }

    /// The squares that have a `data-` attribute, like `hint` or `hint=from`, in alphabetical order.
    pub fn marked(&self, attribute: &str) -> String {
        let tags = self.tags_with(&format!("data-{attribute}"));
        let mut squares: Vec<String> = tags.iter().flat_map(|tag| values_in(tag, "data-square")).collect();
        squares.sort();
        squares.join(" ")
    }

    /// The name of the square, the tray's piece or the button that the hand points at.
    pub fn pointed(&self) -> String {
        let names = |tag: &String| ["data-square", "data-tray", "data-action"].map(|name| values_in(tag, name));
        self.tags_with("data-pointed").iter().flat_map(names).flatten().collect()
    }

    /// The page's words, without its markup.
    pub fn words(&self) -> String {
        texts_in(&self.markup()).collect::<Vec<_>>().join(" ")
    }

    /// The words of the first element whose opening tag has `mark`, up to the tag `end`.
    pub fn words_in(&self, mark: &str, end: &str) -> String {
        texts_in(self.markup().split_once(mark).and_then(|(_, rest)| rest.split(end).next()).expect(mark)).collect()
    }
}

fn texts_in(markup: &str) -> impl Iterator<Item = &str> {
    markup.split('<').filter_map(|part| Some(part.split_once('>')?.1))
}

fn values_in(markup: &str, attribute: &str) -> Vec<String> {
    markup.split(&format!(" {attribute}=\"")).skip(1).filter_map(|rest| Some(rest.split_once('"')?.0.into())).collect()
}

#[derive(Clone, Debug)]
enum Deed {
    Act(Action),
    /// The exercise's own next right presses, so many times.
    Advance(usize),
    Wait,
}

fn any_step() -> impl Strategy<Value = Deed> {
    let square = || (0..8u8, 0..8u8).prop_map(|(file, rank)| Square::new(file, rank));
    let piece = select(Setup::home().pieces().map(|(_, piece)| piece).collect::<Vec<_>>());
    let input = prop_oneof![
        square().prop_map(Input::Press),
        square().prop_map(Input::Drop),
        piece.prop_map(|piece| Input::Take(Held::FromTray(piece))),
        select(vec![Input::LetGo, Input::PutAway, Input::Take(Held::Eraser)]),
    ];
    let button = select(buttons());
    prop_oneof![
        2 => input.prop_map(|input| Deed::Act(Action::Board(input))),
        5 => button.prop_map(Deed::Act),
        2 => select(vec![1, 2, 4, 99]).prop_map(Deed::Advance),
        1 => Just(Deed::Wait),
    ]
}

fn buttons() -> Vec<Action> {
    let review = [ReviewAction::Played, ReviewAction::Shortest, ReviewAction::GoTo(3), ReviewAction::Close];
    let edits = [
        EditorAction::Type("8/8/x".into()),
        EditorAction::Fill(Setup::EMPTY),
        EditorAction::Undo,
        EditorAction::Choose(Choice::Seconds(60)),
    ];
    let dialogs = [Dialog::Rules, Dialog::Menu, Dialog::Map, Dialog::SendGame];
    let mut buttons = vec![
        Action::Restart,
        Action::BringBack,
        Action::Next,
        Action::Random,
        roll(),
        Action::OpenDaily,
        Action::ChangePlayer(PlayerChange::Erase),
        Action::Flip,
    ];
    buttons.extend([
        Action::OpenEditor,
        Action::CloseEditor,
        Action::PlayEdited,
        Action::BackToGame,
        Action::OpenLinked,
    ]);
    buttons.extend([Action::RestartCourse, Action::CloseDialog, Action::CloseDialog, pause(true), pause(false)]);
    buttons.extend([Action::OpenPlace(1), Action::OpenPlace(3), Action::Show(Dialog::More)]);
    buttons.extend([Action::Practise, Action::Idle, Action::Show(Dialog::Diploma), memory::Action::Hint.into()]);
    buttons.extend(
        ["rung-10", "pawns", "pawn-5", "capture-5", "rook-5", "bishop-7", "row-6", "row-7", "race-1", "real-8"]
            .map(step)
            .map(Action::Open),
    );
    buttons.push(quiz::Action::Hint.into());
    buttons.extend(
        [pawns::Action::Hint, pawns::Action::Undo, pawns::Action::SetUp(2, pawns::Opponent::Child)].map(Action::from),
    );
    buttons.extend([Side::White, Side::Black].map(Action::CallComputer));
    buttons.extend([Task::memory(None), variant(4), lesson(12)].map(Action::Open));
    buttons.extend(
        dialogs
            .into_iter()
            .chain([
                Dialog::Adults,
                Dialog::Erase,
                Dialog::Remove,
                Dialog::Players,
                Dialog::Send,
                Dialog::Closing,
                Dialog::Ladder,
                Dialog::Challenge,
            ])
            .map(Action::Show),
    );
    buttons.extend(Players::iter().map(Choice::Players).map(Action::Choose));
    buttons.extend([Choice::Side(Side::Black), Choice::Seconds(5), Choice::Hints(true)].map(Action::Choose));
    buttons.extend(
        review.map(race::Action::Review).into_iter().chain([race::Action::Hint, race::Action::Undo]).map(Action::from),
    );
    buttons.extend(
        [memory::Action::Check, memory::Action::Narrow(Some(Side::Black)), memory::Action::Narrow(None)]
            .map(Action::from),
    );
    buttons.extend(
        Language::iter()
            .map(Setting::Language)
            .chain([Setting::FaceToFace(true), Setting::Ghosts(true)])
            .map(Action::Set),
    );
    buttons.extend(edits.map(Action::Editor));
    buttons
}

fn take(tab: &mut Tab, step: Deed) {
    match step {
        Deed::Act(action) => drop(tab.act(action)),
        Deed::Wait => drop(tab.wait(3).settle()),
        Deed::Advance(count) => {
            for _ in 0..count {
                let Some(press) = tab.settle().state.attempt().play.next_press() else { break };
                tab.act(Action::Play(press));
            }
        }
    }
}

/// What a reload must leave as it is. It lets go of the piece in hand, closes a dialog and pauses a clock.
fn lasting(tab: &Tab, markup: &str) -> Vec<Vec<String>> {
    let names = ["data-square", "data-piece", "data-moves", "data-home-count", "data-clock", "data-stars", "data-hint"];
    let page = &markup[markup.find("<main").unwrap()..markup.find("</main>").unwrap()];
    let mut found: Vec<_> = names.iter().map(|name| values_in(page, name)).collect();
    let actions = values_in(page, "data-action").into_iter();
    found.push(actions.filter(|name| !["pause", "resume", "play-on", "dismiss"].contains(&name.as_str())).collect());
    let state = &tab.state;
    found.push(vec![format!("{:?}", (state.public_state(), state.visit(), state.language()))]);
    found.push([variant(1), variant(4), lesson(12)].map(|task| format!("{:?}", state.results.best(task))).into());
    found
}

/// Each panel's counts are those of the board beside it.
fn check_counters(tab: &Tab, markup: &str) -> Result<(), TestCaseError> {
    let (board, near) = (tab.shown().fen, tab.state.near_side());
    let squares = if markup.contains("data-shown") { 32 } else { 64 * usize::from(!markup.contains("easel")) };
    prop_assert_eq!(values_in(markup, "data-square").len(), squares);
    prop_assert!(values_in(markup, "data-pointed").len() <= 1);
    prop_assert_eq!(values_in(markup, "data-piece").len(), board.pieces().count());
    if tab.state.attempt().play.race().is_none() || tab.state.editor.is_some() {
        return Ok(());
    }
    let sides: Vec<Side> =
        [near.other(), near].into_iter().filter(|&side| board.pieces().any(|it| it.1.side == side)).collect();
    let of_each = |count: &dyn Fn(Side) -> usize| sides.iter().map(|&side| count(side).to_string()).collect::<Vec<_>>();
    prop_assert_eq!(values_in(markup, "data-home-count"), of_each(&|side| board.home_count(side)));
    prop_assert_eq!(values_in(markup, "data-home").len(), board.home_count(near) + board.home_count(near.other()));
    prop_assert_eq!(values_in(markup, "data-moves"), of_each(&|side| tab.shown().moves[side]));
    if !markup.contains("review-close") {
        let game = tab.state.attempt().play.race().unwrap().record().game;
        let replayed = Game::replay(game.start(), game.moves()).unwrap();
        prop_assert_eq!((replayed.position().setup(), replayed.counts()), (board, tab.shown().moves));
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn after_any_step_the_page_is_drawn_its_counters_match_the_board_and_a_reload_changes_nothing(
        steps in prop::collection::vec(any_step(), 40),
        query in select(vec!["", ROOKS, "mode=computer&side=black&lang=ro", "lesson=11", "mode=memory", "mode=editor", "mode=path", "tasks=king-4,rook-3,row-2", "moves=b1c3", "tasks=lesson-1,memory,8/8/r7/8/8/R7/8/8&mode=computer&title=A", "tasks=memory,lesson-3,lesson-3&time=5"]),
    ) {
        let mut tab = open(query);
        for step in steps {
            take(&mut tab, step.clone());
            let markup = tab.markup();
            check_counters(&tab, &markup)?;
            let reloaded = tab.at(query, Arrival::Returning);
            prop_assert!(!reloaded.state.has_set_aside);
            prop_assert_eq!(lasting(&reloaded, &reloaded.markup()), lasting(&tab, &markup), "after {:?}", step);
        }
    }
}
