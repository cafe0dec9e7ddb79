//! Puzzle text, in and out. Like the engine, it is `no_std`, so that the page reads what the
//! command line reads.

mod cages;
mod clues;
mod fault;
mod games;
mod keen;
mod leftovers;
mod letter_map;
mod reader;
mod sudoku_grid;
mod sudoku_labels;
mod sudoku_line;
mod sudoku_list;
#[cfg(test)]
mod tests;
mod tidy;
mod workings;

use alloc::string::String;

pub use fault::{Fault, ReadError};
pub use reader::read;

use crate::engine::{Cell, Digit, Game, Grid, Puzzle};

/// The canonical text: 81 cells for Sudoku, the Keen ID for Calcudoku.
pub fn write(puzzle: &Puzzle) -> String {
    match puzzle.game {
        Game::Sudoku => write_grid(&puzzle.givens, 9),
        Game::Calcudoku => keen::write(puzzle),
    }
}

/// Reads one puzzle with nothing around it: 81 cells, or a Keen ID.
pub fn parse(text: &str) -> Result<Puzzle, Fault> {
    if text.bytes().any(|byte| byte == b':') { keen::parse(text) } else { sudoku_line::parse(text) }
}

/// The cells in reading order, with `.` for an empty one.
pub fn write_grid(grid: &Grid, size: usize) -> String {
    crate::engine::Cells::square(size).iter().map(|cell| grid[cell].map_or('.', Digit::to_char)).collect()
}

/// `r2c5` is the second row from the top and the fifth column from the left.
pub fn cell_name(cell: Cell) -> String {
    let figure = |index| Digit::from_index(index).to_char();
    ['r', figure(cell.row()), 'c', figure(cell.column())].iter().collect()
}

/// Reads a candidate such as `r1c8:8`.
pub fn parse_candidate(text: &str) -> Option<(Cell, Digit)> {
    let &[b'r' | b'R', row, b'c' | b'C', column, b':', digit] = text.trim().as_bytes() else { return None };
    let [row, column, digit] = [row, column, digit].map(|byte| Digit::from_char(byte.into()));
    Some((Cell::new(row?.index(), column?.index()), digit?))
}
