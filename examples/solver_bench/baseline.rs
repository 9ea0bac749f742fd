//! The textbook solver to compare with: IDA* on the sum of the moves that each piece would need alone, with the best
//! pairing of twins and a table of failed positions. It takes full armies only, and shares no code with the library.

use std::collections::{HashMap, VecDeque};

/// The cell of each piece (a1 is 0, h4 is 31), in the order of `LETTERS`, which is also the order of trying moves.
type Army = [u8; 8];

const LETTERS: [u8; 8] = *b"RRQKNNBB";
const HOME: Army = [0, 7, 3, 4, 1, 6, 2, 5];
const DARK_BISHOP: usize = 6;

/// Twins share a group, so that its distances take in the best way to pair them with their homes.
const GROUPS: [&[usize]; 6] = [&[0, 1], &[2], &[3], &[4, 5], &[6], &[7]];

const LINES: [(i8, i8); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(i8, i8); 8] = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

pub struct Baseline {
    /// For each group, by `placement`: the moves that it needs with the half to itself.
    distances: [Vec<u8>; 6],
}

impl Baseline {
    pub fn new() -> Baseline {
        Baseline { distances: GROUPS.map(distances_of) }
    }

    pub fn par(&self, half_board: &str) -> usize {
        let (army, mut failed) = (parse(half_board), HashMap::new());
        let mut limit = 0;
        while !self.gets_home(army, limit, &mut failed) {
            limit += 1;
        }
        limit.into()
    }

    /// `failed` holds the most moves that have proved too few for an army.
    fn gets_home(&self, army: Army, moves: u8, failed: &mut HashMap<Army, u8>) -> bool {
        let at_least: u8 = GROUPS.iter().zip(&self.distances).map(|(group, table)| table[placement(group, army)]).sum();
        if at_least == 0 {
            return true;
        }
        if at_least > moves {
            return false;
        }
        let key = with_twins_in_order(army);
        if failed.get(&key).is_some_and(|&too_few| moves <= too_few) {
            return false;
        }
        let occupied = army.iter().fold(0, |cells, cell| cells | 1 << cell);
        for piece in 0..8 {
            if after_each_move(army, piece, occupied).any(|next| self.gets_home(next, moves - 1, failed)) {
                return true;
            }
        }
        failed.insert(key, moves);
        false
    }
}

fn placement(group: &[usize], army: Army) -> usize {
    group.iter().fold(0, |index, &piece| index * 32 + usize::from(army[piece]))
}

fn with_twins_in_order([rook, other_rook, queen, king, knight, other_knight, dark, light]: Army) -> Army {
    let (rooks, knights) = (in_order(rook, other_rook), in_order(knight, other_knight));
    [rooks.0, rooks.1, queen, king, knights.0, knights.1, dark, light]
}

fn in_order(one: u8, other: u8) -> (u8, u8) {
    (one.min(other), one.max(other))
}

/// Breadth-first search outwards from home.
fn distances_of(group: &[usize]) -> Vec<u8> {
    let mut distances = vec![u8::MAX; 1 << (5 * group.len())];
    let mut twins_swapped = HOME;
    twins_swapped.swap(group[0], group[group.len() - 1]);
    let mut queue = VecDeque::from([(HOME, 0), (twins_swapped, 0)]);
    while let Some((army, distance)) = queue.pop_front() {
        let known = &mut distances[placement(group, army)];
        if distance < *known {
            *known = distance;
            let occupied = group.iter().fold(0, |cells, &piece| cells | 1 << army[piece]);
            for &piece in group {
                queue.extend(after_each_move(army, piece, occupied).map(|next| (next, distance + 1)));
            }
        }
    }
    distances
}

/// The army after each move of one piece, lowest cell first.
fn after_each_move(mut army: Army, piece: usize, occupied: u32) -> impl Iterator<Item = Army> {
    let mut targets = reach(LETTERS[piece], army[piece], occupied);
    std::iter::from_fn(move || {
        army[piece] = (targets != 0).then(|| targets.trailing_zeros() as u8)?;
        targets &= targets - 1;
        Some(army)
    })
}

fn reach(letter: u8, from: u8, occupied: u32) -> u32 {
    let directions = match letter {
        b'R' => &LINES[..4],
        b'B' => &LINES[4..],
        b'N' => &JUMPS[..],
        _ => &LINES[..],
    };
    let slides = !matches!(letter, b'K' | b'N');
    let mut reached = 0;
    for (across, up) in directions {
        let (mut file, mut rank) = ((from % 8) as i8, (from / 8) as i8);
        loop {
            (file, rank) = (file + across, rank + up);
            if !(0..8).contains(&file) || !(0..4).contains(&rank) || occupied >> (rank * 8 + file) & 1 == 1 {
                break;
            }
            reached |= 1 << (rank * 8 + file);
            if !slides {
                break;
            }
        }
    }
    reached
}

fn parse(half_board: &str) -> Army {
    let mut army = [None; 8];
    for (rank, text) in (0..4).rev().zip(half_board.split('/')) {
        let mut file = 0;
        for letter in text.bytes() {
            if letter.is_ascii_digit() {
                file += letter - b'0';
                continue;
            }
            let piece = match letter {
                b'B' => DARK_BISHOP + usize::from((file + rank) % 2),
                _ => (0..8).find(|&piece| LETTERS[piece] == letter && army[piece].is_none()).expect("a spare piece"),
            };
            army[piece] = Some(rank * 8 + file);
            file += 1;
        }
    }
    army.map(|cell| cell.expect("a full army"))
}
