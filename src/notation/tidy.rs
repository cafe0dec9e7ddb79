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
    let is_one = |line: &str| {
        // A spreadsheet quotes a comment that has a comma in it.
        let field = line
            .trim()
            .trim_end_matches([',', ';'])
            .strip_prefix('"')
            .and_then(|rest| rest.strip_suffix('"'));
        is_comment(field.filter(|field| !field.contains('"')).unwrap_or(line.trim()))
    };
    text.split_inclusive('\n').map(|line| if is_one(line) { "#\n" } else { line }).collect()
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

fn is_comment(line: &str) -> bool {
    let has_hashes_for_blanks = || {
        line.bytes().all(|byte| matches!(byte, b'#' | b' ' | b'1'..=b'9'))
            && line.matches('#').count() > 1
            && line.contains(|symbol: char| symbol.is_ascii_digit())
    };
    line.starts_with("//") || line.starts_with('#') && !has_hashes_for_blanks()
}
