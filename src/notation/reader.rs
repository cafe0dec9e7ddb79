//! Finds every puzzle in a text, in any form, and passes over titles, comments and rules.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Fault, ReadError, keen, letter_map, sudoku_grid, sudoku_line};
use crate::engine::Puzzle;

pub struct Located {
    /// Where the puzzle starts, from 1.
    pub line: usize,
    pub puzzle: Puzzle,
}

pub fn read(text: &str) -> Result<Vec<Located>, ReadError> {
    let text = as_typed(text);
    let is_comment = |line: &str| line.trim_start().starts_with('#') || line.trim_start().starts_with("//");
    let lines: Vec<&str> = text.split('\n').map(|line| if is_comment(line) { "" } else { line }).collect();

    let mut found = Vec::new();
    let (mut index, mut used) = (0, 0);
    while index < lines.len() {
        let (puzzles, next) = read_at(&lines, index, used)?;
        if !puzzles.is_empty() {
            used = next;
        }
        found.extend(puzzles.into_iter().map(|puzzle| Located { line: index + 1, puzzle }));
        index = next;
    }
    if found.is_empty() { Err(ReadError { line: None, fault: Fault::NoPuzzle }) } else { Ok(found) }
}

/// The puzzles that start on one line, and the index of the line to go on from.
fn read_at(lines: &[&str], index: usize, used: usize) -> Result<(Vec<Puzzle>, usize), ReadError> {
    let on_this_line = |fault: Fault| fault.on_line(index);
    let mut puzzles = keen::find_all(lines[index]).map_err(on_this_line)?;
    if !puzzles.is_empty() {
        return Ok((puzzles, index + 1));
    }
    let one_line = sudoku_line::find(lines[index]).map(|found| Ok((found.map_err(on_this_line)?, index + 1)));
    let found =
        one_line.or_else(|| sudoku_grid::read(lines, index, used)).or_else(|| letter_map::read(lines, index));
    let Some((puzzle, next)) = found.transpose()? else { return Ok((puzzles, index + 1)) };
    puzzles.push(puzzle);
    Ok((puzzles, next))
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
