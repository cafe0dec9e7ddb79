//! Links in which no puzzle was found. Any may lead to one, unless it is plainly a credit.

use alloc::string::String;

use super::Fault;

/// Their links are puzzles, however short and plain.
const PUZZLE_HOSTS: [&str; 7] =
    ["sudokupad", "crackingthecryptic", "f-puzzles", "puzz.link", "pzv.jp", "tinyurl", "bit.ly"];
/// Their links name a file's format.
const FORMAT_HOSTS: [&str; 3] = ["ipuz.org", "w3.org", "json-schema.org"];

/// The line less its links, if each is a site's address, or a plain page that the line has words about.
pub fn without_addresses(line: &str) -> Option<String> {
    let parts = || line.split_inclusive(ends_link);
    let rest: String = parts().map(|part| if address(part).is_some() { " " } else { part }).collect();
    let has_words = rest.contains(char::is_alphabetic);
    let is_credit = |address: &str| {
        let page = address.split_once(['/', '?', '#']).map_or("", |(_, page)| page);
        let is_at = |hosts: &[&str]| hosts.iter().any(|host| address.contains(host));
        page.is_empty() || is_at(&FORMAT_HOSTS) || has_words && is_plain(page) && !is_at(&PUZZLE_HOSTS)
    };
    parts().filter_map(address).all(is_credit).then_some(rest)
}

/// Fails if text beside a puzzle links to another.
pub fn check_beside_puzzle(text: &str) -> Result<(), Fault> {
    // A link that stops short at the end of the text is the one that the puzzle is in.
    let mut addresses =
        text.split(ends_link).filter(|link| !link.ends_with(['=', '/', '#', '?'])).filter_map(address);
    if addresses.any(|address| PUZZLE_HOSTS.iter().any(|host| address.starts_with(host))) {
        Err(Fault::Link)
    } else {
        Ok(())
    }
}

fn ends_link(symbol: char) -> bool {
    symbol.is_whitespace() || "\"'<>()[],;|".contains(symbol)
}

/// A link from its host on.
fn address(part: &str) -> Option<&str> {
    let link = part.trim_end_matches(|symbol| ends_link(symbol) || matches!(symbol, '.' | '/'));
    let has_host = || {
        let (name, ending) = link.split_once('/')?.0.rsplit_once('.')?;
        let is_word = |text: &str| text.len() > 1 && text.bytes().all(|byte| byte.is_ascii_lowercase());
        (is_word(ending) && name.contains(char::is_alphabetic)).then_some(link)
    };
    Some(link.split_once("://").map(|(_, address)| address).or_else(has_host)?.trim_start_matches("www."))
}

/// Whether a page's name is made of words and numbers, and passes no values.
fn is_plain(page: &str) -> bool {
    let is_word = |word: &str| word.len() < 24 && word.bytes().skip(1).all(|byte| byte.is_ascii_lowercase());
    let is_number = |word: &str| word.len() < 9 && word.bytes().all(|byte| byte.is_ascii_digit());
    !page.contains(['?', '='])
        && page.split(['/', '-', '_', '.', '#', '~']).all(|word| is_word(word) || is_number(word))
}
