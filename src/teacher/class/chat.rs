//! Finds the reports' links in whatever a teacher pastes: a chat, an e-mail, or one link.

use crate::link::clean;
use crate::report::code::{self, Flaw};

pub const LONGEST_PASTE: usize = 5 * 1024 * 1024;
/// Some hosts drop the page's `.html`.
const PAGE: &str = "teacher";
/// A link that has been through a redirecting service has its `#` escaped, once or twice.
const FRAGMENT_SIGNS: [&str; 3] = ["#", "%23", "%2523"];
/// In characters: enough of a line to know who wrote it.
const LEAD: usize = 60;

pub struct Found {
    /// Counts from 1.
    pub line: usize,
    /// How that line begins.
    pub lead: String,
    pub code: Result<String, Flaw>,
}

pub fn links_in(pasted: &str) -> Vec<Found> {
    let text = clean::visible(pasted);
    let (mut found, mut line_start) = (Vec::new(), 0);
    for (line, written) in (1..).zip(text.split_inclusive('\n')) {
        let lower = written.to_ascii_lowercase();
        let reports =
            lower.match_indices(PAGE).filter_map(|(at, _)| report_after(&text[line_start + at + PAGE.len()..]));
        let games = lower.split_whitespace().filter(|word| word.contains("://") && word.contains("moves="));
        for code in reports.chain(games.map(|_| Err(Flaw::OneGame))) {
            found.push(Found { line, lead: clean::one_line(&written.chars().take(LEAD).collect::<String>()), code });
        }
        line_start += written.len();
    }
    found
}

/// `None` where the word is not part of a report's link.
fn report_after(text: &str) -> Option<Result<String, Flaw>> {
    let (extension, rest) = text.split_at(leading(text, ".html".len(), |letter| ".htmlHTML".contains(letter)));
    let (query, rest) = rest.split_at(if rest.starts_with('?') { leading(rest, 300, is_in_query) } else { 0 });
    match FRAGMENT_SIGNS.iter().find_map(|sign| rest.strip_prefix(sign)) {
        Some(fragment) => Some(code_in(fragment)),
        None => (extension.len() == ".html".len() && query.is_empty()).then_some(Err(Flaw::CutShort)),
    }
}

fn is_in_query(letter: char) -> bool {
    letter.is_ascii_graphic() && letter != '#'
}

/// How many of the first characters, all of them ASCII, are wanted.
fn leading(text: &str, most: usize, is_wanted: impl Fn(char) -> bool) -> usize {
    text.chars().take(most).take_while(|&letter| is_wanted(letter)).count()
}

/// An e-mail may have wrapped it over several lines, and quoted those.
fn code_in(fragment: &str) -> Result<String, Flaw> {
    let is_break = |letter: char| letter.is_whitespace() || letter == '>';
    let letters = || fragment.chars().filter(|&letter| !is_break(letter)).take_while(char::is_ascii_alphanumeric);
    let read = |count: usize| letters().take(count).collect::<String>().to_ascii_uppercase();
    let unbroken = leading(fragment, code::LONGEST, |letter| letter.is_ascii_alphanumeric());
    let length = code::length(&read(code::HEAD_CHARACTERS.min(unbroken)))?;
    let code = read(length);
    // What follows a link that is cut short is some other text.
    code::read(&code).map(|_| code).map_err(|flaw| if unbroken < length { Flaw::CutShort } else { flaw })
}
