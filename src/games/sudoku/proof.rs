//! Sudoku as 324 constraints: each cell is filled, and each row, column and box has each digit.

use anyhow::{Result, ensure};

use crate::proof::ExactCover;

pub fn solutions(puzzle: &str) -> Result<Vec<String>> {
    ensure!(puzzle.len() == 81, "the second proof expected 81 cells");
    let mut problem = ExactCover::new(324);
    let mut options = Vec::new();
    for (cell, given) in puzzle.bytes().enumerate() {
        let (row, column) = (cell / 9, cell % 9);
        let houses = [row, 9 + column, 18 + row / 3 * 3 + column / 3];
        for (digit, symbol) in
            (b'1'..=b'9').enumerate().filter(|&(_, symbol)| given == b'.' || given == symbol)
        {
            problem.add_option(houses.map(|house| 81 + house * 9 + digit).into_iter().chain([cell]));
            options.push((cell, char::from(symbol)));
        }
    }
    let spell = |mut cover: Vec<u32>| {
        cover.sort_by_key(|&option| options[option as usize].0);
        cover.iter().map(|&option| options[option as usize].1).collect()
    };
    Ok(problem.solve()?.into_iter().map(spell).collect())
}
