//! A 4×4 or 6×6 Sudoku as all its cells, on a line that holds nothing else.

use alloc::vec::Vec;

use crate::engine::{Cells, Digit, Geometry, Grid, Puzzle};
use crate::games::sudoku;
use crate::notation::{Block, Fault, ReadError, is_cell, without_comment};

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

pub fn read(lines: &[&str], start: usize) -> Option<Result<Vec<Block>, ReadError>> {
    let is_padding = |symbol: char| symbol.is_whitespace() || ",;|\"'`[]".contains(symbol);
    let cells = without_comment(lines[start]).trim_matches(is_padding);
    let size = SIZES.into_iter().find(|size| cells.len().abs_diff(size * size) <= 2)?;
    let givens = cells.chars().filter_map(Digit::from_char).count();
    // A number in a rule of dashes is a title.
    if !cells.chars().all(is_cell) || givens == 0 || givens < 3 && cells.contains('-') {
        return None;
    }
    match parse(cells) {
        Some(puzzle) => Some(Ok(Vec::from([(puzzle, start..start + 1)]))),
        None => cells.contains("..").then(|| Err(Fault::SmallGrid(size).on_line(start))),
    }
}
