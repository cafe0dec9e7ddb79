//! Makes text plain before it is read. Every line keeps its number.

use alloc::string::String;

/// Undoes what editors and keyboards do to plain text: line endings, invisible marks, full-width
/// forms, curly quotes, and three dots made into one ellipsis.
pub fn as_typed(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\r' if symbols.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' | '\u{b}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '“' | '”' | '„' => plain.push('"'),
            '‘' | '’' => plain.push('\''),
            '\u{a0}' | '\u{202f}' | '\u{3000}' => plain.push(' '),
            '·' => plain.push('.'),
            '！'..='～' => plain.push(char::from((u32::from(symbol) - 0xfee0) as u8)),
            _ => plain.push(symbol),
        }
    }
    plain
}

/// Leaves only the `#` of each line that is a comment, so that it is not taken for a gap.
pub fn without_comments(text: &str) -> String {
    let is_one = |line: &str| is_comment(line.trim()) || only_field(line).is_some_and(is_comment);
    text.split_inclusive('\n').map(|line| if is_one(line) { "#\n" } else { line }).collect()
}

/// The text of a spreadsheet's row that has one field with anything in it.
pub fn only_field(line: &str) -> Option<&str> {
    let is_padding = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
    let field = line.trim_matches(is_padding);
    let is_quoted = line.trim_end_matches(is_padding).strip_suffix(field)?.ends_with('"');
    (!field.contains('"') && (is_quoted || !field.contains([',', ';', '\t']))).then_some(field)
}

/// A line less any comment at its end.
pub fn without_comment(line: &str) -> &str {
    let starts_comment = |&(at, _): &(usize, &str)| {
        let (before, comment) = line.split_at(at);
        // A `#` among digits may be a blank.
        let has_text = comment == "#" && at == 0 || comment.contains(char::is_alphabetic);
        (at == 0 || before.ends_with([' ', '\t']))
            && (comment.starts_with("//") || comment.starts_with('#') && has_text)
    };
    line.match_indices(['#', '/']).take(9).find(starts_comment).map_or(line, |(at, _)| &line[..at])
}

/// Whether a line that starts so is a comment, even before it is tidied.
pub fn opens_comment(start: &str) -> bool {
    let text =
        start.trim_start_matches(|symbol: char| symbol.is_whitespace() || "\u{feff},;\"".contains(symbol));
    text.starts_with('#') || text.starts_with("//")
}

fn is_comment(line: &str) -> bool {
    let has_hashes_for_blanks = || {
        line.bytes().all(|byte| matches!(byte, b'#' | b' ' | b'1'..=b'9'))
            && line.matches('#').count() > 1
            && line.contains(|symbol: char| symbol.is_ascii_digit())
    };
    let is_failed_formula =
        ["#N/A", "#REF!", "#VALUE!", "#NUM!", "#DIV/0!"].iter().any(|name| line.starts_with(name));
    line.starts_with("//") || line.starts_with('#') && !has_hashes_for_blanks() && !is_failed_formula
}
