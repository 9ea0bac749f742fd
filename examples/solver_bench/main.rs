//! Times the solver against a baseline on the positions in `tests/data`, and prints a Markdown table.
//!
//! Run it with `cargo run --release --example solver_bench`. The baseline takes minutes.

mod baseline;

use baseline::Baseline;
use pozitia_initiala::ParFinder;
use std::time::Instant;

const SETS: [(&str, &str); 3] = [
    ("back-rank", include_str!("../../tests/data/back-rank.tsv")),
    ("scattered", include_str!("../../tests/data/scattered.tsv")),
    ("hard", include_str!("../../tests/data/hard.tsv")),
];

fn main() {
    let (baseline, mut finder) = (Baseline::new(), ParFinder::default());
    println!("| set | positions | baseline total | our total | speed-up | our median | our worst |");
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (name, table) in SETS {
        let theirs = milliseconds(table, |half_board| baseline.par(half_board));
        let mut ours = milliseconds(table, |half_board| finder.shortest_way(half_board).expect(half_board).len());
        ours.sort_by(f64::total_cmp);
        let (their_total, our_total) = (theirs.iter().sum::<f64>(), ours.iter().sum::<f64>());
        let (count, speed_up) = (ours.len(), their_total / our_total);
        let (median, worst) = (ours[count / 2], ours[count - 1]);
        println!(
            "| {name} | {count} | {their_total:.0} ms | {our_total:.1} ms | {speed_up:.0}× | {median:.3} ms | {worst:.2} ms |"
        );
    }
}

/// How long each position takes. Both solvers are held to the recorded par, and so to each other.
fn milliseconds(table: &str, mut par_of: impl FnMut(&str) -> usize) -> Vec<f64> {
    let time = |row: &str| {
        let (half_board, recorded) = row.split_once('\t').expect("a half-board, a tab and a par");
        let started = Instant::now();
        let par = par_of(half_board);
        let elapsed = started.elapsed();
        assert_eq!(Ok(par), recorded.parse(), "the par of {half_board}");
        elapsed.as_secs_f64() * 1000.0
    };
    table.lines().map(time).collect()
}
