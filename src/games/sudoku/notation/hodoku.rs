//! HoDoKu's lines: `:TECHNIQUE:DIGITS:GRID:STRUCK:…`, where a `+` in the grid marks a player's digit.

use alloc::vec::Vec;

use crate::engine::{Cell, Digit, Digits, Puzzle};
use crate::notation::{Progress, is_cell};

/// What stands before the line's first colon, and its fields from the grid on, if this is such a line.
fn library_fields(line: &str) -> Option<(&str, impl Iterator<Item = &str>)> {
    let is_technique = |field: &str| field.bytes().take_while(u8::is_ascii_digit).count() >= 4;
    let (colon, _) = line.match_indices(':').take(3).find(|&(at, _)| is_technique(&line[at + 1..]))?;
    let mut fields = line[colon + 1..].split(':').skip(2).peekable();
    (fields.peek()?.len() >= 81).then_some((&line[..colon], fields))
}

/// The grid alone, since the other fields list candidates. Any other line is returned whole.
pub fn without_library_fields(line: &str) -> &str {
    // Lines that were run together have more, and must be looked at in full.
    let is_short = |field: &str| field.split(' ').all(|word| word.len() < 16);
    let grid = library_fields(line)
        .and_then(|(before, mut fields)| fields.next().filter(|_| is_short(before) && fields.all(is_short)));
    grid.unwrap_or(line)
}

/// The digits after a `+`, and the struck candidates, each written as digit, row and column.
pub fn progress(line: &str, puzzle: &Puzzle) -> Option<Progress> {
    let mut tokens = line.split(|symbol| !is_cell(symbol) && symbol != '+');
    let with_moves = tokens.find(|token| token.len() > 81 && token.contains('+'));
    let played = with_moves.and_then(|token| super::line::parse(&token.replace('+', "")).ok());
    let listed = library_fields(line).and_then(|(_, mut fields)| fields.nth(1)).unwrap_or_default();
    let struck: Vec<_> = listed.split_ascii_whitespace().filter_map(candidate).collect();
    let digits = played.map_or(puzzle.givens, |played| played.givens);
    (digits != puzzle.givens || !struck.is_empty()).then_some(Progress { digits, struck })
}

fn candidate(text: &str) -> Option<(Cell, Digits)> {
    let [digit, row, column] =
        <[u8; 3]>::try_from(text.as_bytes()).ok()?.map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index()), Digits::of(digit?)))
}
