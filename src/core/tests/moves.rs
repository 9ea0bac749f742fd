use super::*;
use cozy_chess as cozy;
use proptest::prelude::*;
use std::collections::HashSet;

fn destinations_by_cozy_chess(position: &Position, from: Square) -> Vec<usize> {
    let piece = position.piece_on(from).unwrap();
    let all = cozy::BitBoard(position.setup().pieces().map(|(square, _)| 1 << square.index()).sum());
    let from = cozy::Square::index(from.index());
    let attacks = match piece.kind {
        Kind::Pawn => unreachable!("the race has no pawns"),
        Kind::King => cozy::get_king_moves(from),
        Kind::Queen => cozy::get_rook_moves(from, all) | cozy::get_bishop_moves(from, all),
        Kind::Rook => cozy::get_rook_moves(from, all),
        Kind::Bishop => cozy::get_bishop_moves(from, all),
        Kind::Knight => cozy::get_knight_moves(from),
    };
    let own_half = cozy::BitBoard(if piece.side == Side::White { 0xffff_ffff } else { 0xffff_ffff << 32 });
    (attacks & !all & own_half).into_iter().map(|square| square as usize).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_agree_with_an_independent_library(seed: u64) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let position = Position { armies: BySide::from_fn(|_| random::random_army(&mut rng, 0..32)) };
        for (from, _) in position.setup().pieces() {
            let expected = destinations_by_cozy_chess(&position, from);
            let mut offered: Vec<_> = position.destinations(from).iter().map(|to| to.index()).collect();
            offered.sort();
            let accepted = Square::all().filter(|&to| refusal::check_move(&position, Move { from, to }).is_ok());
            prop_assert_eq!(&offered, &expected);
            prop_assert_eq!(accepted.map(Square::index).collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn breadth_first_search_from_home_finds_the_known_counts() {
    let look = |army: Army| half::Cell::all().map(|cell| army.kind_on(cell).map(|kind| kind as u8)).collect::<Vec<_>>();
    let mut layer = vec![Position::solvable(&Setup::home()).unwrap().armies.white];
    let mut seen = HashSet::from([look(layer[0])]);
    for expected in [34, 589, 6_901, 60_685] {
        let reached = layer.iter().flat_map(|&army| army.steps().into_iter().map(move |step| army.after(step)));
        layer = reached.filter(|&army| seen.insert(look(army))).collect();
        assert_eq!(layer.len(), expected);
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let start = position(JUMBLED);
    for (attempt, cause) in [
        ("b8b7", Refusal::NotYourTurn(Side::White)),
        ("d4d3", Refusal::NoPiece),
        ("a1a5", Refusal::OtherHalf),
        ("a1a8", Refusal::OtherHalf),
        ("a1b2", Refusal::NotHowItMoves(Kind::Rook)),
        ("c1c3", Refusal::NotHowItMoves(Kind::King)),
        ("b1b3", Refusal::NotHowItMoves(Kind::Knight)),
        ("a1b1", Refusal::Taken),
        ("f1c1", Refusal::OtherBishopsHome(square("f1"))),
    ] {
        let mut game = Game::new(start);
        assert_eq!(game.play(mv(attempt)), Err(cause), "{attempt}");
        assert_eq!(game, Game::new(start), "a refused move changes nothing");
    }
    assert_eq!(game("8/8/8/8/8/8/N7/R7", "").play(mv("a1a3")), Err(Refusal::Blocked));
    assert_eq!(game("8/8/3b4/8/8/8/8/8", "").play(mv("d6c8")), Err(Refusal::OtherBishopsHome(square("f8"))));
}

#[test]
fn only_the_knight_jumps_and_there_is_no_check() {
    game("8/8/8/8/8/8/RQK5/RNB5", "b1c3");
    game("4r3/8/8/8/8/8/3K4/8", "d2e2 e8e5 e2e3");
}

#[test]
fn a_king_on_d_or_a_queen_on_e_is_a_slip() {
    let slips = |letter| {
        let piece = Piece::from_letter(letter).unwrap();
        Square::all().filter(|&on| is_royal_swap(piece, on)).map(|on| on.to_string()).collect::<String>()
    };
    assert_eq!(['K', 'Q', 'k', 'q', 'R'].map(slips), ["d1", "e1", "d8", "e8", ""]);
}
