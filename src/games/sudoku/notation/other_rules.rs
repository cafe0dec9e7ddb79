//! Rules that a bare grid cannot hold. Without its rule a puzzle is another puzzle, so it is refused.

use alloc::vec::Vec;

use crate::notation::Fault;

/// What a title, a link or a field may call a kind of Sudoku.
const KINDS: [&str; 22] = [
    "diagonal",
    "jigsaw",
    "irregular",
    "squiggly",
    "region",
    "windoku",
    "hyper",
    "thermo",
    "thermometer",
    "arrow",
    "kropki",
    "sandwich",
    "antiknight",
    "antiking",
    "consecutive",
    "nonconsecutive",
    "greaterthan",
    "disjointgroup",
    "renban",
    "whisper",
    "latinsquare",
    "samurai",
];
/// These are rules only as the name of a field that is set.
const FIELDS: [&str; 7] = ["cage", "killercage", "zone", "constraint", "diag", "jigmap", "extraregion"];
/// Beside one of these, a word such as "diagonal" is the puzzle's kind.
const KIND_WORDS: [&str; 7] = ["sudoku", "variant", "type", "kind", "rule", "rules", "mode"];
/// A line with more words is prose, which may speak of any puzzle.
const LONGEST_TITLE: usize = 5;

pub fn check(line: &str) -> Result<(), Fault> {
    let is_other = |symbol: char| !symbol.is_alphabetic();
    if !line.split(is_other).any(|word| word.len() > 3) {
        return Ok(());
    }
    let line = line.to_ascii_lowercase().replace("anti-", "anti").replace("anti ", "anti");
    let words: Vec<&str> =
        line.split(is_other).filter(|word| word.contains(|letter| letter != 'x')).collect();
    let is_title = words.len() <= LONGEST_TITLE || line.contains(['{', '"', '<']) || line.contains("://");
    let named = |names: &[&'static str], word: &str| {
        names.iter().copied().find(|&name| word.strip_suffix('s').unwrap_or(word) == name)
    };
    for (place, &word) in words.iter().enumerate() {
        let after = &line[word.as_ptr().addr() - line.as_ptr().addr() + word.len()..];
        let value =
            after.trim_start_matches(['"', '\'', '+', '-']).strip_prefix([':', '=']).map(str::trim_start);
        let glued = word.strip_suffix("sudoku").or(word.strip_prefix("sudoku"));
        let beside = [words.get(place.wrapping_sub(1)), words.get(place + 1)];
        let is_kind = glued.is_some()
            || words.len() == 1
            || beside.into_iter().flatten().any(|word| KIND_WORDS.contains(word));
        let kind = if glued == Some("x") { Some(KINDS[0]) } else { named(&KINDS, glued.unwrap_or(word)) };
        let rule = match value {
            Some(value) if word == "boxes" && value.starts_with("false") => Some("latinsquare"),
            Some(value) if is_set(value) => kind.or(named(&FIELDS, word)),
            Some(value) if is_unset(value) => None,
            _ => kind.filter(|_| is_kind && is_title),
        };
        if let Some(rule) = rule {
            return Err(Fault::OtherRule(rule));
        }
    }
    if is_title && names_sudoku_x(&line) { Err(Fault::OtherRule(KINDS[0])) } else { Ok(()) }
}

fn names_sudoku_x(line: &str) -> bool {
    ["sudoku x", "sudoku-x", "x-sudoku"].into_iter().flat_map(|name| line.match_indices(name)).any(
        |(at, name)| {
            let after = line[at + name.len()..].chars().next();
            !line[..at].ends_with(char::is_alphanumeric) && after.is_none_or(|next| !next.is_alphanumeric())
        },
    )
}

fn is_set(value: &str) -> bool {
    let is_one = value.strip_prefix('1').is_some_and(|rest| !rest.starts_with(char::is_numeric));
    !is_unset(value)
        && (is_one || ["true", "yes", "[", "{", "\""].iter().any(|start| value.starts_with(start)))
}

fn is_unset(value: &str) -> bool {
    let word = value.trim_start_matches('"').split(|symbol: char| !symbol.is_alphanumeric()).next();
    ["[]", "{}", "\"\""].iter().any(|empty| value.starts_with(empty))
        || matches!(word, Some("false" | "no" | "none" | "null" | "off" | "0"))
}
