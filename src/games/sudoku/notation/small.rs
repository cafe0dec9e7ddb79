//! A 4×4 or 6×6 Sudoku: all its cells on a line that holds nothing else, or a square of them.
//!
//! So few digits could be anything, and so they count only with a blank among them. A full grid is
//! more likely a solution.

use alloc::string::String;
use alloc::vec::Vec;

use super::grid::{Line, Reading, classify};
use crate::engine::{Cells, Digit, Geometry, Grid, Puzzle};
use crate::games::sudoku;
use crate::notation::{Fault, is_cell};

const SIZES: [usize; 2] = [4, 6];

pub fn parse(text: &str) -> Option<Puzzle> {
    let geometry = Geometry::with_boxes(SIZES.into_iter().find(|size| size * size == text.len())?)?;
    let mut givens = Grid::EMPTY;
    for (cell, symbol) in Cells::square(geometry.size).iter().zip(text.chars()) {
        givens[cell] = Digit::from_char(symbol);
        if !is_cell(symbol) || givens[cell].is_some_and(|digit| digit.index() >= geometry.size) {
            return None;
        }
    }
    Some(sudoku::puzzle_in(geometry, givens))
}

pub fn read(lines: &[&str], start: usize) -> Option<Reading> {
    SIZES.into_iter().find_map(|size| {
        let (cells, next, is_whole) =
            on_one_line(lines, start, size).or_else(|| as_square(lines, start, size))?;
        let givens = cells.chars().filter_map(Digit::from_char).count();
        match parse(&cells).filter(|_| is_whole) {
            _ if givens == 0 || givens == cells.len() => None,
            Some(puzzle) => Some(Ok((puzzle, next))),
            // Only full stops mark a near miss, since dates and codes have noughts and dashes.
            None if givens > 2 && cells.matches('.').count() > size => {
                Some(Err(Fault::SmallGrid(size).on_line(start)))
            }
            None => None,
        }
    })
}

/// The cells of what is a grid or nearly one, the index of the line after it, and whether it is whole.
type Found = (String, usize, bool);

fn on_one_line(lines: &[&str], start: usize, size: usize) -> Option<Found> {
    let line = lines[start].trim().trim_matches('"');
    let is_near = line.len().abs_diff(size * size) <= 2 && line.chars().all(is_cell);
    is_near.then(|| (line.into(), start + 1, line.len() == size * size))
}

fn as_square(lines: &[&str], start: usize, size: usize) -> Option<Found> {
    let mut rows = Vec::from([row(lines[start], size).filter(|row| row.len() == size)?]);
    let mut next = start + 1;
    for (index, line) in lines.iter().enumerate().skip(next).take(3 * size) {
        match (row(line, size), classify(line)) {
            _ if rows.len() == size => break,
            (Some(row), _) if row.len().abs_diff(size) <= 1 => {
                rows.push(row);
                next = index + 1;
            }
            (_, Line::Rule) => {}
            // A gap may come between two bands of boxes.
            (_, Line::Blank) if rows.len() % 2 == 0 && index == next => {}
            _ => break,
        }
    }
    let is_whole = rows.len() == size && rows.iter().all(|row| row.len() == size);
    (rows.len() + 1 >= size).then(|| (rows.concat(), next, is_whole))
}

/// A line's cells, with a full stop for an empty spreadsheet field.
fn row(line: &str, size: usize) -> Option<String> {
    let framed = line.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'));
    let inner = framed.unwrap_or(line);
    let Some(separator) =
        ['\t', ';', ',', '|'].into_iter().find(|&separator| inner.matches(separator).count() == size - 1)
    else {
        return if let Line::Row(cells) = classify(line) { Some(cells) } else { None };
    };
    let cell = |field: &str| match field.trim().trim_matches('"').as_bytes() {
        [] => Some('.'),
        &[symbol] => Some(char::from(symbol)).filter(|&symbol| is_cell(symbol)),
        _ => None,
    };
    inner.split(separator).map(cell).collect()
}
