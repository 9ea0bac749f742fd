//! The pawn game's rules, for its rules page and for the teacher's slides.

use crate::core::pawns::{MOST_PAWNS, PawnPosition};
use crate::core::{Kind, Setup, Squares};
use crate::i18n::Texts;
use crate::model::{Fact, Picture, Section};

pub fn rules(texts: &Texts) -> Vec<Section> {
    let words = &texts.pawns;
    // The dots come from the rules themselves.
    let moves = |text, pieces, ranks| {
        let setup = Setup::named(pieces);
        let dots = PawnPosition::of(&setup).moves().map(|played| played.to).collect();
        Fact { dots, ..Fact::new(text, setup, Picture::Ranks(ranks)) }
    };
    let pawn = vec![
        moves(texts.chess.how_it_moves[Kind::Pawn], "Pc2 Pf3", 0..4),
        moves(words.blocked, "Pd4 pd5", 2..6),
        moves(words.how_it_takes, "Pd4 pc5 pd5 pe5", 2..6),
    ];
    let game = vec![
        Fact::new(words.start, PawnPosition::start(MOST_PAWNS).setup(), Picture::Ranks(0..8)),
        Fact {
            tinted: Squares::named("8"),
            ..Fact::new(words.winning, Setup::named("Qd8 Pb5 pg6 ph7"), Picture::Ranks(4..8))
        },
        Fact::new(words.drawing, Setup::named("Pb4 pb5 Pf3 pf4"), Picture::Ranks(2..6)),
        Fact::new(words.en_passant, Setup::named("Pe5 pd5"), Picture::Ranks(4..8)),
    ];
    let sections = [(texts.chess.kinds[Kind::Pawn], pawn), (words.title, game)];
    sections.map(|(heading, facts)| (heading, facts.into_iter().map(Fact::undivided).collect())).into()
}
