//! Links in which no puzzle was found. Any may lead to one, unless it is plainly a credit.

use alloc::string::String;

use super::{Fault, Notation};

/// Their links may be puzzles of any game, however short and plain.
const PUZZLE_HOSTS: [&str; 4] = ["puzz.link", "pzv.jp", "tinyurl", "bit.ly"];
/// Their links name a file's format.
const FORMAT_HOSTS: [&str; 3] = ["ipuz.org", "w3.org", "json-schema.org"];

/// With one of these, a link says where the puzzles came from.
const CREDIT_WORDS: [&str; 12] = [
    "source",
    "from",
    "by",
    "see",
    "copyright",
    "licen",
    "credit",
    "website",
    "visit",
    "homepage",
    "quelle",
    "fuente",
];
/// A line with so many words is prose, and not a puzzle's title.
const PROSE_WORDS: usize = 4;

/// The line less its links, if each is a site's address, or a plain page in a credit or in prose.
pub fn without_addresses(line: &str) -> Option<String> {
    let parts = || line.split_inclusive(ends_link);
    let rest: String = parts().map(|part| if address(part).is_some() { " " } else { part }).collect();
    let is_known = |address: &str| {
        let page = address.split_once(['/', '?', '#']).map_or("", |(_, page)| page);
        page.is_empty() || is_at(address, &FORMAT_HOSTS) || is_plain(page) && is_credit(&rest)
    };
    parts().filter_map(address).all(is_known).then_some(rest)
}

fn is_credit(text: &str) -> bool {
    let text = text.get(..200).unwrap_or(text).to_ascii_lowercase();
    let words = || text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty());
    words().count() >= PROSE_WORDS
        || words().any(|word| CREDIT_WORDS.iter().any(|start| word.starts_with(start)))
}

/// Fails if a line links to a site that keeps puzzles. `pieces` are its text around the puzzles in it.
pub fn check_hosts(pieces: &[&str], notations: &[&dyn Notation]) -> Result<(), Fault> {
    let Some((last, before_puzzles)) = pieces.split_last() else { return Ok(()) };
    // A link that stops short before a puzzle is the one that the puzzle is in.
    let earlier = before_puzzles.iter().flat_map(|text| text.split(ends_link));
    let whole = earlier.filter(|link| !link.ends_with(['=', '/', '#', '?']));
    for address in whole.chain(last.split(ends_link)).filter_map(address) {
        if is_at(address, &PUZZLE_HOSTS) {
            return Err(Fault::Link);
        } else if notations.iter().any(|notation| is_at(address, notation.link_hosts())) {
            return Err(Fault::ShortLink);
        }
    }
    Ok(())
}

/// Whether a link is to some page of one of these sites.
fn is_at(address: &str, hosts: &[&str]) -> bool {
    address.split_once(['/', '?', '#']).is_some_and(|(site, _)| hosts.iter().any(|host| site.contains(host)))
}

fn ends_link(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'<>()[],;|".contains(symbol)
}

/// A link from its host on.
fn address(part: &str) -> Option<&str> {
    let link = part
        .contains('/')
        .then(|| part.trim_end_matches(|symbol| ends_link(symbol) || matches!(symbol, '.' | '/')))?;
    let has_host = || {
        let (name, ending) = link.split_once('/')?.0.rsplit_once('.')?;
        let is_word = |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_lowercase());
        (is_word(ending) && name.contains(char::is_alphabetic)).then_some(link)
    };
    Some(link.split_once("://").map(|(_, address)| address).or_else(has_host)?.trim_start_matches("www."))
}

/// Whether a page's name is made of words and short numbers, which could not hold a puzzle.
fn is_plain(page: &str) -> bool {
    let is_part = |part: &str| {
        let word = part.trim_end_matches(|symbol: char| symbol.is_ascii_digit());
        word.len() < 24
            && part.len() - word.len() < 9
            && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase())
    };
    page.len() < 120 && page.split(['/', '-', '_', '.', '#', '~', '?', '=', '&']).all(is_part)
}
