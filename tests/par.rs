//! Every position in `tests/data` has its recorded par, and a way home that an independent chess library accepts.

use cozy_chess::{BitBoard, Move, Rank, Square};
use pozitia_initiala::ParFinder;

/// The FEN letter on each square.
type Board = [Option<char>; 64];

fn board(half_board: &str) -> Board {
    let mut board = [None; 64];
    for (rank, text) in half_board.rsplit('/').enumerate() {
        let mut square = rank * 8;
        for letter in text.chars() {
            if let Some(gap) = letter.to_digit(10) {
                square += gap as usize;
            } else {
                board[square] = Some(letter);
                square += 1;
            }
        }
    }
    board
}

fn is_legal(board: &Board, Move { from, to, .. }: Move) -> bool {
    let occupied: BitBoard = Square::ALL.into_iter().filter(|&square| board[square as usize].is_some()).collect();
    let straight = cozy_chess::get_rook_moves(from, occupied);
    let diagonal = cozy_chess::get_bishop_moves(from, occupied);
    let attacked = match board[from as usize] {
        Some('K') => cozy_chess::get_king_moves(from),
        Some('Q') => straight | diagonal,
        Some('R') => straight,
        Some('B') => diagonal,
        Some('N') => cozy_chess::get_knight_moves(from),
        _ => BitBoard::EMPTY,
    };
    attacked.has(to) && !occupied.has(to) && to.rank() <= Rank::Fourth
}

fn check(table: &str, rows: usize) {
    assert_eq!(table.lines().count(), rows);
    let mut finder = ParFinder::default();
    for row in table.lines() {
        let (half_board, par) = row.split_once('\t').unwrap();
        let way = finder.shortest_way(half_board).unwrap();
        assert_eq!(way.len(), par.parse::<usize>().unwrap(), "{half_board}");
        let mut pieces = board(half_board);
        for text in &way {
            let step: Move = text.parse().unwrap();
            assert!(is_legal(&pieces, step), "{half_board}: {text} is illegal in {way:?}");
            pieces.swap(step.from as usize, step.to as usize);
        }
        assert_eq!(pieces, board("8/8/8/RNBQKBNR"), "{half_board}: {way:?} does not lead home");
    }
}

#[test]
fn every_back_rank() {
    check(include_str!("data/back-rank.tsv"), 2880);
}

#[test]
fn scattered_armies() {
    check(include_str!("data/scattered.tsv"), 1000);
}

#[test]
fn hard_armies() {
    check(include_str!("data/hard.tsv"), 92);
}

/// The armies that cost this solver the most, found by hill climbing. Their pars come from an independent IDA* search.
#[test]
fn tangled_armies() {
    check(include_str!("data/tangled.tsv"), 50);
}
