//! Makes text plain before it is read. Every line keeps its number.

use alloc::string::String;

/// Undoes what editors and keyboards do to plain text: line endings, invisible marks, full-width
/// forms, and three dots made into one ellipsis.
pub fn as_typed(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            '\r' if symbols.peek() == Some(&'\n') => {}
            '\r' | '\u{2028}' => plain.push('\n'),
            '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{1a}' => {}
            '…' => plain.push_str("..."),
            '·' => plain.push('.'),
            '！'..='～' => plain.push(char::from((u32::from(symbol) - 0xfee0) as u8)),
            _ => plain.push(symbol),
        }
    }
    plain
}

pub fn without_comments(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_comment(line.trim()) { "\n" } else { line }).collect()
}

fn is_comment(line: &str) -> bool {
    let has_hashes_for_blanks = || {
        line.bytes().all(|byte| matches!(byte, b'#' | b' ' | b'1'..=b'9'))
            && line.matches('#').count() > 1
            && line.contains(|symbol: char| symbol.is_ascii_digit())
    };
    line.starts_with("//") || line.starts_with('#') && !has_hashes_for_blanks()
}
