//! HoDoKu's lines: `:TECHNIQUE:DIGITS:GRID:STRUCK:…`, where a `+` in the grid marks a player's digit.

use alloc::vec::Vec;

use crate::engine::{Cell, Digit, Digits, Puzzle};
use crate::notation::{Progress, is_cell};

/// The fields from the grid on, if this is such a line.
fn library_fields(line: &str) -> Option<impl Iterator<Item = &str>> {
    let mut fields = line.trim_start().split(':').peekable();
    let is_technique = |field: &str| field.bytes().take_while(u8::is_ascii_digit).count() == 4;
    let is_library_line = fields.next() == Some("") && fields.next().is_some_and(is_technique);
    fields.next()?;
    // Lines that were run together have more, and must be looked at in full.
    let is_one_record = || line.matches(':').count() <= 7;
    (is_library_line && fields.peek()?.len() >= 81 && is_one_record()).then_some(fields)
}

/// The grid alone, since the other fields list candidates. Any other line is returned whole.
pub fn without_library_fields(line: &str) -> &str {
    library_fields(line).and_then(|mut fields| fields.next()).unwrap_or(line)
}

/// The digits after a `+`, and the struck candidates, each written as digit, row and column.
pub fn progress(line: &str, puzzle: &Puzzle) -> Option<Progress> {
    let mut tokens = line.split(|symbol| !is_cell(symbol) && symbol != '+');
    let with_moves = tokens.find(|token| token.len() > 81 && token.contains('+'));
    let played = with_moves.and_then(|token| super::line::parse(&token.replace('+', "")).ok());
    let listed = library_fields(line).and_then(|mut fields| fields.nth(1)).unwrap_or_default();
    let struck: Vec<_> = listed.split_ascii_whitespace().filter_map(candidate).collect();
    let digits = played.map_or(puzzle.givens, |played| played.givens);
    (digits != puzzle.givens || !struck.is_empty()).then_some(Progress { digits, struck })
}

fn candidate(text: &str) -> Option<(Cell, Digits)> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(text.as_bytes()).ok()?.map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index()), Digits::of(digit?)))
}
