use super::*;
use memory::BrokenRule;
use proptest::prelude::*;

#[test]
fn the_variants_are_fair_and_have_their_pars() {
    let facts: Vec<_> = Variant::all()
        .map(|variant| {
            let start = variant.position();
            assert!(!random::looks_like_check(&start));
            Side::BOTH.map(|side| (start.armies[side].home_count(), solve(start.armies[side]).len()))
        })
        .collect();
    assert_eq!(facts, [[(4, 8); 2], [(2, 12); 2], [(0, 15); 2], [(0, 15); 2]]);
}

#[test]
fn the_corner_a1_is_dark_and_each_queen_starts_on_her_colour() {
    let dark = ["a1", "c1", "f8", "d8", "h1", "f1", "c8", "d1"].map(|name| square(name).is_dark());
    assert_eq!(dark, [true, true, true, true, false, false, false, false]);
    assert_eq!(Setup::home().fen(), "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR");
}

#[test]
fn a_whole_fen_is_read_with_any_separator() {
    for fen in [" 8/8/8/8/8/R7/8/8 b - - 0 1", "8/8/8/8/8/R7/8/8+w+-+-+0+1", "8/8/8/8/8/R7/8/8_w_-_-"] {
        assert_eq!(position(fen).fen(), "8/8/8/8/8/R7/8/8");
    }
}

#[test]
fn an_impossible_position_is_refused_with_its_cause() {
    let piece = |letter| Piece::from_letter(letter).unwrap();
    for (fen, cause) in [
        ("8/8/8", PositionError::Fen(FenError::RankCount { found: 3, expected: 8 })),
        ("8/8/8/8/8/8/8/R8", PositionError::Fen(FenError::RankLength(1))),
        ("7/8/8/8/8/8/8/R7", PositionError::Fen(FenError::RankLength(8))),
        ("8/8/8/8/8/8/8/T7", PositionError::Fen(FenError::Letter('T'))),
        ("8/8/8/8/8/8/P7/1R6", PositionError::Fen(FenError::Pawn)),
        ("8/8/8/8/8/8/8/RRR5", PositionError::TooMany(piece('R'))),
        ("kk6/8/8/8/8/8/8/8", PositionError::TooMany(piece('k'))),
        ("8/8/8/N7/8/8/8/8", PositionError::WrongHalf(piece('N'), square("a5"))),
        ("b1b5/8/8/8/8/8/8/8", PositionError::BishopsOnOneColour(Side::Black)),
        ("8/8/8/8/8/8/8/8", PositionError::NoPieces),
        ("r7/8/8/8/8/8/8/RNBQKBNR", PositionError::AllHome),
    ] {
        assert_eq!(Position::from_fen(fen), Err(cause), "{fen}");
    }
}

#[test]
fn check_is_seen_along_open_lines_only() {
    let fens = ["4r3/8/8/8/8/8/8/4K3", "4r3/8/8/8/8/8/4N3/4K3", "8/8/8/b7/8/8/8/4K3", "8/8/8/3k4/8/2N5/8/8"];
    assert_eq!(fens.map(|fen| random::looks_like_check(&position(fen))), [true, false, true, true]);
}

#[test]
fn each_mistake_from_memory_names_the_rule_that_fixes_it() {
    let rules = |fen| memory::mistakes(&Setup::from_fen(fen).unwrap()).iter().map(|m| m.rule).collect::<Vec<_>>();
    assert_eq!(rules("rnbqkbnr/8/8/8/8/8/8/RNBQKBNR"), []);
    assert_eq!(rules("8/8/8/8/8/8/8/RNBKQBNR"), [BrokenRule::QueenOnHerColour; 2]);
    assert_eq!(rules("rbn5/8/8/8/8/8/8/8"), [BrokenRule::HomeOf(Kind::Bishop), BrokenRule::HomeOf(Kind::Knight)]);
    assert_eq!(rules("R7/8/8/8/8/8/R7/8"), [BrokenRule::BackRank; 2]);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_a_position_that_reads_back_or_an_error(text in prop_oneof![".*", "([1-9KQRBNkqrbn]{1,3}/){7}[1-8R]{1,2}", "(8/|3k4/|R7/|2B5/){7}8"]) {
        if let Ok(read) = Position::from_fen(&text) {
            prop_assert_eq!(Position::from_fen(&read.fen()), Ok(read));
        }
    }
}
