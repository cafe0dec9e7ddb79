//! A Sudoku as a list in JSON or a program: 81 cells, nine lists of nine, or nine strings.

use alloc::string::String;
use alloc::vec::Vec;

use crate::notation::is_cell;

/// A grid, a row, and a box's part of a row.
const DEEPEST: usize = 3;

/// The text with each such list, however it is laid out, as one run of cells in square brackets on
/// the line where it opens. Every line keeps its number.
pub fn flattened(mut text: &str) -> String {
    let mut flat = String::with_capacity(text.len());
    let mut cells = String::new();
    // For each open bracket, how long `flat` and `cells` were before it.
    let mut open: Vec<(usize, usize)> = Vec::new();
    while let Some(symbol) = text.chars().next() {
        let mut length = symbol.len_utf8();
        match symbol {
            '[' | '{' | '(' => {
                open.drain(..(open.len() + 1).saturating_sub(DEEPEST));
                open.push((flat.len(), cells.len()));
            }
            ']' | '}' | ')' => {
                let closed = open.pop();
                // A short row and a long one must not make up for each other.
                if closed.is_some_and(|(_, first)| !matches!(cells.len() - first, 1 | 3 | 9 | 27)) {
                    open.clear();
                }
                if let Some((start, first)) = closed
                    && cells.len() - first == 81
                {
                    let line_ends: String = flat.drain(start..).filter(|&symbol| symbol == '\n').collect();
                    flat.extend(["[", &cells[first..], "]", &line_ends]);
                    open.clear();
                    text = &text[length..];
                    continue;
                }
            }
            _ if open.is_empty() => cells.clear(),
            _ if symbol == ',' || symbol.is_whitespace() || text.starts_with("#\n") => {}
            _ => match item(text) {
                Some((item, written_length)) => {
                    cells += item;
                    length = written_length;
                }
                None => open.clear(),
            },
        }
        flat += &text[..length];
        text = &text[length..];
    }
    flat
}

/// The cell or row at the front of `text`, and its length as written.
fn item(text: &str) -> Option<(&str, usize)> {
    let is_quote = |symbol: char| matches!(symbol, '"' | '\'');
    let (item, length) = if let Some(quoted) = text.strip_prefix(is_quote) {
        let end = quoted.find(is_quote)?;
        (&quoted[..end], end + 2)
    } else {
        let end = text.find(|symbol: char| !is_cell(symbol) && !symbol.is_ascii_alphabetic())?;
        (text.get(..end).filter(|word| !word.is_empty())?, end)
    };
    if matches!(item, "" | " " | "null" | "None" | "nil") {
        return Some((".", length));
    }
    (matches!(item.len(), 1 | 9) && item.chars().all(is_cell)).then_some((item, length))
}
