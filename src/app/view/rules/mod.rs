//! How to play: seven headings, each with a few facts. The rules page and the teacher's slides both show them.

mod view;

pub use view::{picture, rules};

use crate::core::{Kind, Piece, Setup, Side, Square, Squares, movement};
use crate::course::Variant;
use crate::i18n::{Text, Texts};
use crate::model::{Fact, Picture, Section};

pub fn chapters(texts: &Texts) -> Vec<Section> {
    use Picture::*;
    let words = &texts.rules;
    let variant = |number| Variant::numbered(number).unwrap_or(Variant::FIRST).position().setup();
    let read = |fen: &str| fen.parse().expect("the tests draw the rules");
    let named = Squares::named;
    let cross = Square::all().filter(|square| square.file() == 4 || square.rank() == 1).collect();
    let start = vec![
        Fact::new(words.same_start, Setup::home_on(Squares::REAL_START), Ranks(0..8)).undivided(),
        Fact::new(words.no_pawns, variant(1), Ranks(0..8)),
        Fact { tinted: cross, dots: named("e2"), ..Fact::new(words.squares, Setup::EMPTY, Ranks(0..8)) },
    ];
    let homes = vec![
        Fact::new(words.corners, read("rnb2bnr/8/8/8/8/8/8/RNB2BNR"), BackRanks),
        Fact { ringed: named("d1 d8"), ..Fact::new(words.royals, read("3qk3/8/8/8/8/8/8/3QK3"), BackRanks) },
        Fact::new(words.target, Setup::home(), BackRanks),
    ];
    let mut moves: Vec<_> = [Kind::Rook, Kind::Bishop, Kind::Queen, Kind::King, Kind::Knight]
        .map(|kind| moves_of(kind, words.moves[kind]))
        .into();
    moves.push(Fact { dots: named("a3 c3 d2"), ..Fact::new(words.jumping, read("8/8/8/8/8/8/RBQ5/1N6"), Ranks(0..4)) });
    let turns = vec![
        Fact { dots: named("a2"), ..Fact::new(words.taking_turns, variant(1), Ranks(0..4)) },
        Fact {
            tinted: Squares::half(Side::White),
            ..Fact::new(words.halves, read("8/8/2r5/8/8/5R2/8/8"), Ranks(2..6))
        },
    ];
    let in_green = |text, setup, picture| Fact { shows_home: true, ..Fact::new(text, setup, picture) };
    let green = vec![in_green(words.green, variant(1), Ranks(0..4)), in_green(words.panel, variant(2), Bar)];
    let winning = vec![
        in_green(words.fewer_moves, read("rnbqkb1r/8/5n2/8/8/5N2/8/RNBQKB1R"), Trophy),
        in_green(words.clock, variant(3), Clock),
        in_green(words.stars, variant(1), Stars),
    ];
    let variants = vec![Fact::new(words.starts, variant(4), Ranks(0..4)), Fact::new(words.buttons, variant(2), Arrow)];
    let mut facts = [start, homes, moves, turns, green, winning, variants].into_iter();
    words.headings.map(|heading| (heading, facts.next().unwrap_or_default())).into()
}

/// The dots come from the rules themselves.
fn moves_of(kind: Kind, text: Text) -> Fact {
    let from = Square::new(3, 1);
    let dots = movement::free_reach(kind, from);
    Fact { dots, ..Fact::new(text, Setup::lone(Piece { side: Side::White, kind }, from), Picture::Ranks(0..4)) }
}
