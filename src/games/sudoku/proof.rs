//! Sudoku as exact cover: each cell is filled, and each row, column and box has each digit. A 9×9 has
//! 324 such constraints.

use anyhow::{Result, bail};

use crate::proof::ExactCover;

pub fn solutions(puzzle: &str) -> Result<Vec<String>> {
    let (box_height, box_width) = match puzzle.len() {
        16 => (2, 2),
        36 => (2, 3),
        81 => (3, 3),
        _ => bail!("the second proof expected 16, 36 or 81 cells"),
    };
    let (size, cells) = (box_height * box_width, puzzle.len());
    let mut problem = ExactCover::new(4 * cells);
    let mut options = Vec::new();
    for (cell, given) in puzzle.bytes().enumerate() {
        let (row, column) = (cell / size, cell % size);
        let houses = [row, size + column, 2 * size + row / box_height * box_height + column / box_width];
        for (digit, symbol) in (0..size).zip(b'1'..).filter(|&(_, symbol)| given == b'.' || given == symbol) {
            problem.add_option(houses.map(|house| cells + house * size + digit).into_iter().chain([cell]));
            options.push((cell, char::from(symbol)));
        }
    }
    let spell = |mut cover: Vec<u32>| {
        cover.sort_by_key(|&option| options[option as usize].0);
        cover.iter().map(|&option| options[option as usize].1).collect()
    };
    Ok(problem.solve()?.into_iter().map(spell).collect())
}
