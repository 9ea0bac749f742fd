//! The pawn game's screen.

use super::{Action, Opponent, Pawns, Remark, Spec};
use crate::components::{
    Arrow, Award, Board, Bubble, Button, Card, Headway, Marks, Misstep, Mood, Panel, Player, Role, Seat, Standing,
    Symbol, art, drop_down, move_count, par_count, verdict,
};
use crate::core::pawns::MOST_PAWNS;
use crate::core::{Kind, Level, Outcome, Piece, Side, Squares};
use crate::exercises::{Emblem, Exercise, Screen, ViewContext, ViewOptions};
use crate::model::Players;
use strum::IntoEnumIterator;
use yew::prelude::*;

pub fn screen(game: &Pawns, context: &ViewContext<Action>) -> Screen {
    let (options, near_side) = (context.options, context.options.near_side);
    let is_face_to_face = options.is_face_to_face && game.opponent == Opponent::Child;
    let board = html! {
        <Board pieces={pieces(game)} {near_side} marks={marks(game, is_face_to_face)} on_input={&context.on_input}
            pointed={context.pointed_input()} />
    };
    let [far, near] = match game.opponent {
        Opponent::Nobody => [Html::default(), card(game, options)],
        _ => [near_side.other(), near_side].map(|side| {
            panel(
                game,
                Seat { side, is_near: side == near_side, is_turned: is_face_to_face && side != near_side },
                options,
            )
        }),
    };
    let screen = ended(game, options).unwrap_or_else(|| under_way(game, context));
    Screen { board, far, near, choices: choices(game, context), ..screen }
}

pub fn tile() -> Html {
    html! { <span class="players">{ for Side::iter().map(|side| art::figure(Piece { side, kind: Kind::Pawn })) }</span> }
}

pub fn emblem(spec: Spec) -> Emblem {
    let is_puzzle = matches!(spec, Spec::Given(_, Opponent::Nobody));
    Emblem {
        picture: art::white_piece(Kind::Pawn),
        badge: if is_puzzle { art::white_piece(Kind::Queen) } else { art::computer_face(false) },
    }
}

fn under_way(game: &Pawns, context: &ViewContext<Action>) -> Screen {
    let ViewOptions { texts, brief, .. } = context.options;
    let (mood, sentence) = match game.advice(texts) {
        Some(advice) => (Mood::Points, advice),
        None => (
            if game.has_person_moved() { Mood::Thinks } else { Mood::Greets },
            brief.map_or_else(|| game.summary(texts), |brief| texts.say(brief)),
        ),
    };
    let aids = html! {
        <>
            if game.terms.allows_help() {
                { context.hint_button(Action::Hint, game.person_to_move().is_none()) }
            }
            // Until then, a chapter's first step has the offer of its test in this place.
            if game.can_undo() || (game.terms.allows_help() && brief.is_none()) {
                <Button name="undo" label={texts.help.undo} icon={Symbol::Undo} disabled={!game.can_undo()}
                    pointed={context.points_at(Action::Undo)} onclick={context.on(Action::Undo)} />
            }
        </>
    };
    let talk = html! { <Bubble {mood} {sentence} remark={game.remark.map(|remark| remark.describe(texts))} /> };
    Screen { talk, aids, ..Screen::default() }
}

fn ended(game: &Pawns, ViewOptions { texts, news, .. }: ViewOptions) -> Option<Screen> {
    let (score, [headline, reason]) = (game.score()?, game.verdict(texts)?);
    let winner = score.outcome.winner();
    let is_lost = winner.is_some() && winner == game.computer();
    let help_used = Side::iter()
        .filter(|&side| game.help[side].was_used())
        .map(|side| texts.had_help(side, game.help[side], score.child == Some(side)));
    let notes: Vec<String> = help_used.chain(news.into_iter().flatten().map(String::from)).collect();
    let stars = score.stars.map(|won| Award::Stars { won, has_cup: winner == score.child });
    Some(Screen {
        award: stars.or(Some(Award::Cup(winner))),
        overlay: if is_lost { Html::default() } else { art::confetti() },
        talk: verdict(if is_lost { Mood::Consoles } else { Mood::Cheers }, headline, reason, notes.join(" ")),
        ..Screen::default()
    })
}

/// A pawn goes by the square that it started on, so that it glides.
fn pieces(game: &Pawns) -> Vec<Standing> {
    let mut pieces = Standing::loose(&game.start.setup());
    for (_, played) in &game.history {
        pieces.retain(|it| it.square != played.to);
        pieces.iter_mut().filter(|it| it.square == played.from).for_each(|it| it.square = played.to);
    }
    pieces.into_iter().filter_map(|it| Some(Standing { piece: game.position.piece_on(it.square)?, ..it })).collect()
}

fn marks(game: &Pawns, is_face_to_face: bool) -> Marks {
    let grabbable = game.person_to_move().map_or(Squares::NONE, |side| game.position.pawns[side]);
    Marks {
        tinted: game.child().or(game.turn()).map_or(Squares::NONE, |side| Squares::back_rank(side.other())),
        inviting: if game.is_touched() || game.held.is_some() { Squares::NONE } else { grabbable },
        grabbable,
        selected: game.held,
        targets: game.held.map_or(Squares::NONE, |from| game.position.reach(from)),
        last: game.history.last().map(|&(_, played)| played),
        misstep: match game.remark {
            Some(Remark::Refused(tried, _)) => Misstep::trying(tried, game.refusals),
            _ => Misstep::default(),
        },
        hint_from: game.hint.map(|best| best.from),
        hint_to: game.hint.map(|best| best.to),
        arrows: game.hint.map(|best| (best, Arrow::Hinted)).into_iter().collect(),
        is_undivided: true,
        turns_far_side: is_face_to_face,
        ..Marks::default()
    }
}

/// A pawn that becomes a queen.
fn goal(side: Side) -> Html {
    let figure = |kind| art::figure(Piece { side, kind });
    html! { <>{ figure(Kind::Pawn) }{ art::icon(Symbol::Onward) }{ figure(Kind::Queen) }</> }
}

fn card(game: &Pawns, ViewOptions { texts, shows_par, .. }: ViewOptions) -> Html {
    let to_go = game.position.pawns.white.iter().map(|pawn| pawn.ranks_to_go(Side::White)).min().unwrap_or(0);
    html! {
        <Card done={6 - usize::from(to_go)} total=6>
            { goal(Side::White) }
            if shows_par {
                <span class="par">{ par_count(game.par(), texts) }</span>
            }
            { move_count(game.history.len(), texts) }
        </Card>
    }
}

fn panel(game: &Pawns, seat @ Seat { side, .. }: Seat, ViewOptions { texts, .. }: ViewOptions) -> Html {
    let role = match game.outcome() {
        Some(Outcome::Won(winner)) if winner == side => Role::Winner,
        None if game.turn() == Some(side) => Role::ToMove,
        _ => Role::Waiting,
    };
    let [total, left] = [game.start, game.position].map(|it| it.pawns[side.other()].size());
    let headway =
        Headway { word: texts.pawns.taken, label: texts.pawns.progress, count: total - left, total, is_done: false };
    let player = if game.computer() == Some(side) { Player::Computer } else { Player::Anyone };
    html! {
        <Panel {seat} {role} {player} moves={game.counts()[side]} {headway}>
            <span class="promotion" role="img" aria-label={texts.pawns.begin}>{ goal(side) }</span>
        </Panel>
    }
}

/// They keep their room while a game is under way, so that nothing moves under a child's finger.
fn choices(game: &Pawns, context: &ViewContext<Action>) -> Html {
    let (ViewOptions { texts, is_set, shows_computer, .. }, count, opponent) =
        (context.options, game.count(), game.opponent);
    let counts = (1..=MOST_PAWNS).map(|count| (count as u32, count.to_string())).collect();
    let levels = Level::iter()
        .map(|level| (level.number().into(), format!("{} · {}", texts.panel.computer, (texts.menu.level)(level))));
    let opponents = [(0, (texts.menu.players)(Players::Duel).into())].into_iter().chain(levels).collect();
    let face = if opponent == Opponent::Child { art::icon(Symbol::Duel) } else { art::computer_face(false) };
    let on_count = context.on_action.reform(move |count| Action::SetUp(count as usize, opponent));
    let on_opponent = context.on_action.reform(move |number| Action::SetUp(count, Opponent::numbered(number as u8)));
    html! {
        if !is_set {
            <fieldset class="line-up" disabled={!game.can_set_up()}>
                { drop_down("pawn-count", texts.pawns.how_many, art::white_piece(Kind::Pawn), counts, count as u32, on_count) }
                if shows_computer {
                    { drop_down("opponent", texts.menu.who_plays, face, opponents, opponent.number().into(), on_opponent) }
                }
            </fieldset>
        }
    }
}
