//! The walls between cages, as the IDs of Simon Tatham's collection write them.

use alloc::vec::Vec;

use super::cages::take_number;
use crate::engine::{Cell, Cells, Puzzle};

/// `y` stands for this many open edges and no wall.
const LONGEST_RUN: u8 = 25;

fn edge_count(size: usize) -> usize {
    2 * size * (size - 1)
}

/// The cells on either side of an inner edge, numbered in the order that an ID lists them.
fn beside(edge: usize, size: usize) -> (Cell, Cell) {
    let (line, step) = (edge / (size - 1), edge % (size - 1));
    match line.checked_sub(size) {
        None => (Cell::new(line, step), Cell::new(line, step + 1)),
        Some(column) => (Cell::new(step, column), Cell::new(step + 1, column)),
    }
}

/// A symbol for each run of open edges.
pub fn write(puzzle: &Puzzle) -> Vec<char> {
    let mut cage_of = [0; 81];
    for (number, cage) in puzzle.cages.iter().enumerate() {
        cage.cells.iter().for_each(|cell| cage_of[cell.index()] = number);
    }
    let mut symbols = Vec::new();
    let mut run = 0;
    let edges = (0..edge_count(puzzle.size())).map(|edge| beside(edge, puzzle.size()));
    for is_open in edges.map(|(a, b)| cage_of[a.index()] == cage_of[b.index()]).chain([false]) {
        run += u8::from(is_open);
        if !is_open || run == LONGEST_RUN {
            symbols.push(if run == 0 { '_' } else { char::from(b'a' + run - 1) });
            run = 0;
        }
    }
    symbols
}

/// Reads as far as the comma, and returns the cells of each cell's cage.
pub fn take(text: &mut &[u8], size: usize) -> Option<[Cells; 81]> {
    let mut cage_of = core::array::from_fn(|index| Cells::of(Cell::from_index(index)));
    let mut edge = 0;
    while let Some(&symbol) = text.split_off_first().filter(|&&symbol| symbol != b',') {
        let run = match symbol {
            b'_' => 0,
            b'a'..=b'y' => usize::from(symbol - b'a' + 1),
            _ => return None,
        };
        for _ in 0..take_number(text).unwrap_or(1) {
            if edge + run > edge_count(size) {
                return None;
            }
            for open in edge..edge + run {
                let (a, b) = beside(open, size);
                let joined: Cells = cage_of[a.index()] | cage_of[b.index()];
                joined.iter().for_each(|cell| cage_of[cell.index()] = joined);
            }
            edge += run + usize::from(run < usize::from(LONGEST_RUN));
        }
    }
    // The list ends with an imaginary wall.
    (edge == edge_count(size) + 1).then_some(cage_of)
}
