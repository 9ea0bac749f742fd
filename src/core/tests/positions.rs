use super::*;
use proptest::prelude::*;

#[test]
fn the_corner_a1_is_dark_and_each_queen_starts_on_her_colour() {
    let dark = ["a1", "c1", "f8", "d8", "h1", "f1", "c8", "d1"].map(|name| square(name).is_dark());
    assert_eq!(dark, [true, true, true, true, false, false, false, false]);
    assert_eq!(Setup::home().to_string(), "rnbqkbnr/8/8/8/8/8/8/RNBQKBNR");
}

#[test]
fn a_whole_fen_is_read_with_any_separator() {
    for fen in [" 8/8/8/8/8/R7/8/8 b - - 0 1", "8/8/8/8/8/R7/8/8+w+-+-+0+1", "8/8/8/8/8/R7/8/8_w_-_-"] {
        assert_eq!(position(fen).to_string(), "8/8/8/8/8/R7/8/8");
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
        ("8/8/8/N7/8/8/8/8", PositionError::WrongHalf { piece: piece('N'), square: square("a5") }),
        ("b1b5/8/8/8/8/8/8/8", PositionError::BishopsOnOneColour(Side::Black)),
        ("8/8/8/8/8/8/8/8", PositionError::NoPieces),
        ("r7/8/8/8/8/8/8/RNBQKBNR", PositionError::AllHome),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(cause), "{fen}");
    }
}

#[test]
fn check_is_seen_along_open_lines_only() {
    let fens = ["4r3/8/8/8/8/8/8/4K3", "4r3/8/8/8/8/8/4N3/4K3", "8/8/8/b7/8/8/8/4K3", "8/8/8/3k4/8/2N5/8/8"];
    assert_eq!(fens.map(|fen| random::looks_like_check(&position(fen))), [true, false, true, true]);
}

#[test]
fn only_a_home_that_a_piece_can_take_is_awaited() {
    assert_eq!(position("8/8/8/8/5B2/8/8/8").awaited_homes(), Squares::named("c1"));
    assert_eq!(position("8/8/8/8/8/8/R2K4/R7").awaited_homes(), Squares::named("e1 h1"));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_a_position_that_reads_back_or_an_error(text in prop_oneof![".*", "([1-9KQRBNkqrbn]{1,3}/){7}[1-8R]{1,2}", "(8/|3k4/|R7/|2B5/){7}8"]) {
        if let Ok(read) = text.parse::<Position>() {
            prop_assert_eq!(read.to_string().parse(), Ok(read));
        }
    }
}
