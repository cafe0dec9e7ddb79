//! Finds every puzzle in a text, in any form, and passes over titles, comments and rules.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::{Fault, ReadError, keen, letter_map, sudoku_grid, sudoku_line};
use crate::engine::Puzzle;

/// Each line costs memory and time, however little is on it.
const MOST_LINES: usize = 1_000_000;

pub struct Located {
    /// Where the puzzle starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
}

pub fn read(text: &str) -> Result<Vec<Located>, ReadError> {
    let text = as_typed(text);
    let is_comment = |line: &str| line.trim_start().starts_with('#') || line.trim_start().starts_with("//");
    let lines = text.split_terminator('\n').take(MOST_LINES + 1);
    let lines: Vec<&str> = lines.map(|line| if is_comment(line) { "" } else { line }).collect();
    if lines.len() > MOST_LINES {
        return Err(Fault::LineCount(MOST_LINES).on_line(MOST_LINES));
    }

    let mut found = Vec::new();
    let (mut index, mut used) = (0, 0);
    while index < lines.len() {
        let (puzzles, span) = read_at(&lines, index, used)?;
        if !puzzles.is_empty() {
            used = span.end;
        }
        found.extend(puzzles.into_iter().map(|puzzle| Located { line: span.start + 1, puzzle }));
        index = span.end;
    }
    if found.is_empty() { Err(ReadError { line: None, fault: Fault::NoPuzzle }) } else { Ok(found) }
}

/// The puzzles that start on one line, and the indexes of the lines that they take up.
fn read_at(lines: &[&str], index: usize, used: usize) -> Result<(Vec<Puzzle>, Range<usize>), ReadError> {
    let (this_line, on_this_line) = (index..index + 1, |fault: Fault| fault.on_line(index));
    let puzzles = keen::find_all(lines[index]).map_err(on_this_line)?;
    if !puzzles.is_empty() {
        return Ok((puzzles, this_line));
    } else if let Some(puzzle) = sudoku_line::find(lines[index]) {
        return Ok((vec![puzzle.map_err(on_this_line)?], this_line));
    } else if let Some((puzzle, next)) = sudoku_grid::read(lines, index, used).transpose()? {
        return Ok((vec![puzzle], index..next));
    }
    let map = letter_map::read(lines, index).transpose()?;
    Ok(map.map_or((Vec::new(), this_line), |(puzzle, span)| (vec![puzzle], span)))
}

/// Undoes what editors and keyboards do to plain text: line endings, invisible marks, full-width
/// forms, and three dots made into one ellipsis.
fn as_typed(text: &str) -> String {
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
