//! Sudoku as exact cover: each cell is filled, and each row, column and box has each digit. A 9×9 has
//! 324 such constraints.

use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Result, bail};

use crate::proof::{Square, digits_between};

pub fn solutions(puzzle: &str) -> Result<Vec<String>> {
    let (box_height, box_width) = match puzzle.len() {
        16 => (2, 2),
        36 => (2, 3),
        81 => (3, 3),
        _ => bail!("the second proof expected 16, 36 or 81 cells"),
    };
    let size = box_height * box_width;
    let mut square = Square::new(size, Some((box_height, box_width)));
    let cells = || puzzle.bytes().enumerate().map(|(cell, symbol)| ((cell / size, cell % size), symbol));
    // Each cell is a cage of its own.
    for (cell, given) in cells().filter(|&(_, symbol)| symbol != b'.') {
        let digit = usize::from(given.wrapping_sub(b'0'));
        square.add_cage(&[cell], |_| digits_between(digit, digit))?;
    }
    for (cell, _) in cells().filter(|&(_, symbol)| symbol == b'.') {
        square.add_cage(&[cell], |_| digits_between(1, size))?;
    }
    square.solutions(&mut |_| Some(false))
}
