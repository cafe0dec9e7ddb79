//! The kinds of thing that a line with no puzzle is made of.

use super::Fault;

/// Longer than a seed or a time in nanoseconds.
const LONGEST_NUMBER: usize = 24;
/// Longer than any word, and as long as a 6×6.
const LONGEST_WORD: usize = 35;
/// Languages that write no spaces run a title, its number and its date together.
const DIGITS_IN_A_PHRASE: usize = 15;
/// More letters than slips would leave in a run of cells.
const LETTERS_IN_A_CHECKSUM: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Word,
    /// A date, a time, a checksum, a rule or a whole solution: it says nothing about its line.
    Aside,
    /// Such as `r1c2`.
    CellName,
    /// A number, or a short code such as `P12`.
    Number,
    /// A number that could be a row or two with noughts for blanks, or a few cells run together.
    Row,
    /// A single letter, a sign or an empty field, any of which may stand for a cell.
    Mark,
    /// Letters and digits as mixed as a record's key, or a small puzzle's ID.
    Key,
    Unknown(Fault),
}

/// What programs write for an empty cell.
const NAMES_FOR_A_BLANK: [&str; 6] = ["NA", "NaN", "nan", "null", "None", "nil"];

/// Each token with its text. Empty fields at the end are a spreadsheet's padding.
pub fn tokens(line: &str) -> impl Iterator<Item = (&str, Token)> {
    let is_separator = |symbol: char| matches!(symbol, ',' | ';' | '\t' | '|');
    let is_gap = |symbol: char| symbol.is_whitespace() || "=&\"'`<>()[]{}\\".contains(symbol);
    let line = line.trim_end_matches(|symbol| is_separator(symbol) || is_gap(symbol));
    let fields = line.trim_start_matches([' ', '|']).split(is_separator);
    let chunks = fields.flat_map(move |field| {
        let is_empty = field.trim_matches([' ', '"']).is_empty();
        field.split(is_gap).filter(|chunk| !chunk.is_empty()).chain(is_empty.then_some(""))
    });
    chunks.flat_map(|chunk| {
        let is_whole = is_date(chunk);
        let parts = chunk.split(move |symbol| !is_whole && matches!(symbol, ':' | '/'));
        let parts = parts.filter(move |part| !part.is_empty() || chunk.is_empty());
        parts.map(move |part| (part, if is_whole { Token::Aside } else { kind(part) }))
    })
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn groups_of_digits(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_numeric()).filter(|group| !group.is_empty())
}

/// Such as `2027-01-10`, `10.1.27`, `14:35` or `2027-01-10T14:35:59Z`.
pub fn is_date(text: &str) -> bool {
    let text = text.trim_end_matches(['.', ':', 'Z']);
    let has_parts = |text: &str, joint: char, counts: &[usize]| {
        let parts = || text.split(joint);
        counts.contains(&parts().count())
            && parts().all(|part| is_digits(part) && matches!(part.len(), 1 | 2 | 4))
            && parts().any(|part| part.len() > 1)
    };
    let is_day = |text: &str| ['-', '/', '.'].into_iter().any(|joint| has_parts(text, joint, &[3]));
    let is_time =
        |text: &str| text.split(['.', '+', '-']).next().is_some_and(|time| has_parts(time, ':', &[2, 3]));
    text.len() <= LONGEST_WORD
        && text.starts_with(|symbol: char| symbol.is_ascii_digit())
        && match text.split_once('T') {
            Some((day, time)) => is_day(day) && is_time(time),
            None => is_day(text) || is_time(text),
        }
}

fn kind(token: &str) -> Token {
    let core = token.trim_matches(|symbol: char| !symbol.is_alphanumeric());
    let has_digit = core.contains(char::is_numeric);
    // People write these for blanks.
    let letters = || core.chars().filter(|&symbol| symbol.is_alphabetic() && !"xXoO".contains(symbol));
    if core.is_empty() {
        let is_rule = token.chars().nth(2).is_some() && (token.len() > 9 || !token.contains(['.', '_']));
        if is_rule { Token::Aside } else { Token::Mark }
    } else if has_digit && is_rounded(core) {
        Token::Unknown(Fault::Rounded)
    } else if letters().next().is_none() && has_digit {
        of_figures(token, core)
    } else if letters().any(|letter| !letter.is_ascii())
        && core.matches(char::is_numeric).count() <= DIGITS_IN_A_PHRASE
    {
        Token::Word
    } else if has_digit {
        of_mixture(core)
    } else if core.split(['-', '_', '.']).any(|word| word.len() > LONGEST_WORD)
        || core.len() >= 16
            && core.as_bytes().windows(2).filter(|two| two[0] == two[1]).count() > 4
            && !core.contains(['-', '_'])
    {
        Token::Unknown(Fault::Unread)
    } else if core.len() == 1 || letters().next().is_none() || NAMES_FOR_A_BLANK.contains(&core) {
        Token::Mark
    } else {
        Token::Word
    }
}

/// Such as `9.2E+80`, which is what a spreadsheet makes of a long run of digits.
fn is_rounded(text: &str) -> bool {
    text.split_once("E+").or(text.split_once("e+")).is_some_and(|(figures, power)| {
        figures.split('.').all(is_digits) && is_digits(power) && power.len() == 2 && power > "09"
    })
}

/// `core` is the token less any signs at its ends.
fn of_figures(token: &str, core: &str) -> Token {
    let highest = core.chars().filter_map(|symbol| symbol.to_digit(10)).max().unwrap_or(0) as usize;
    let length = token.chars().count();
    let joints = core.chars().filter(|symbol| !symbol.is_numeric()).count();
    let digits = core.chars().count() - joints;
    let is_row =
        matches!(length, 4 | 6 | 9 | 18) && highest <= length && (digits < length || core.contains('0'));
    // A 4×4 that has lost its first noughts is no longer than a time in milliseconds.
    let is_long = digits > LONGEST_NUMBER || joints == 0 && digits > 10 && highest <= 4;
    let is_number = joints < groups_of_digits(core).count()
        && joints <= 3
        && length - core.len().min(length) <= 2
        && !token.chars().zip(token.chars().skip(1)).any(|(a, b)| a == b && !a.is_numeric());
    // Such as an ISBN.
    let is_code = highest > 6 && digits <= 13 && digits > 2 * joints;
    if highest > 2 && digits == highest * highest && joints == 0 && has_each(core, highest, highest) {
        Token::Aside
    } else if is_long || !is_number && !is_code && length > 9 && digits > 2 && (joints > 1 || length == 16) {
        Token::Unknown(Fault::Unread)
    } else if is_row && (!is_number || joints == 0 && digits == length) {
        Token::Row
    } else {
        Token::Number
    }
}

fn of_mixture(core: &str) -> Token {
    let is_hex = core.bytes().all(|byte| byte.is_ascii_hexdigit() || byte == b'-');
    let is_checksum = is_hex
        && core.len() >= 7
        && core.matches(char::is_alphabetic).count() >= core.len().div_ceil(8).min(LETTERS_IN_A_CHECKSUM)
        && groups_of_digits(core).any(|run| run.len() > 1);
    let pieces = || core.split(['-', '_', '.', '+']);
    let has_word = |least| core.split(|symbol: char| !symbol.is_alphabetic()).any(|run| run.len() >= least);
    let is_jumbled = pieces().any(|piece| groups_of_digits(piece).count() > 3 || piece.len() > LONGEST_WORD)
        || groups_of_digits(core).count() > if has_word(3) { 8 } else { 3 };
    if pieces().all(is_cell_name) {
        Token::CellName
    } else if is_checksum && core.len() <= 64 && !core.contains("--") {
        Token::Aside
    } else if is_jumbled {
        if core.len() > LONGEST_WORD { Token::Unknown(Fault::Unread) } else { Token::Key }
    } else if has_word(3) {
        Token::Word
    } else {
        Token::Number
    }
}

/// `r1c2`, or `r12c3` for two.
fn is_cell_name(text: &str) -> bool {
    let parts = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
    parts.is_some_and(|(rows, columns)| is_digits(rows) && is_digits(columns))
}

/// Whether `text` has each digit up to `highest` so many times.
pub fn has_each(text: &str, highest: usize, times: usize) -> bool {
    ('1'..='9').take(highest).all(|digit| text.matches(digit).count() == times)
}
