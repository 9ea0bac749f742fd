//! Reads a White half-board a line (FEN ranks 4/3/2/1) and prints `HALF PAR MICROSECONDS MOVE…` or `HALF error CAUSE`.

use pozitia_initiala::ParFinder;
use std::io::{self, BufRead, Write};
use std::time::Instant;

fn main() -> io::Result<()> {
    match answer_each_line() {
        // The reader has seen enough, as with `| head`.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}

fn answer_each_line() -> io::Result<()> {
    let mut finder = ParFinder::default();
    let mut out = io::stdout().lock();
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        // Only the first column counts, so the files in tests/data can be piped in as they are. A lone CR ends a line too.
        for half in line.trim_start_matches('\u{feff}').split('\r').filter_map(|row| row.split_whitespace().next()) {
            writeln!(out, "{}", answer(&mut finder, half))?;
        }
    }
    Ok(())
}

fn answer(finder: &mut ParFinder, half: &str) -> String {
    let started = Instant::now();
    match finder.shortest_way(half) {
        Ok(way) => {
            format!("{half} {} {} {}", way.len(), started.elapsed().as_micros(), way.join(" ")).trim_end().into()
        }
        Err(cause) => format!("{half} error {cause}"),
    }
}
