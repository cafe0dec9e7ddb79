//! The second proof's own reading of a Solo ID.

use alloc::format;
use alloc::vec::Vec;

use crate::proof::{Cell, cages_between_walls, letters_with_numbers};

pub struct Killer {
    pub box_height: usize,
    pub box_width: usize,
    /// In reading order, with 0 for a cell that has none.
    pub givens: Vec<usize>,
    pub cages: Vec<Cage>,
}

pub struct Cage {
    pub cells: Vec<Cell>,
    pub sum: usize,
}

impl Killer {
    pub fn size(&self) -> usize {
        self.box_height * self.box_width
    }
}

pub fn read(id: &str) -> Option<Killer> {
    let (boxes, rest) = id.split_once("k:")?;
    let (height, width) = boxes.split_once('x')?;
    let (box_height, box_width): (usize, usize) = (height.parse().ok()?, width.parse().ok()?);
    let [givens, walls, sums] = rest.split(',').collect::<Vec<_>>()[..] else { return None };
    let size = box_height * box_width;
    let givens = numbers(givens);
    let sums = numbers(sums);
    let with_sum = |cells: Vec<Cell>| {
        let sum = cells.iter().map(|&(row, column)| sums[row * size + column]).sum();
        Cage { cells, sum }
    };
    let is_whole = givens.len() == size * size && sums.len() == size * size;
    is_whole
        .then(|| cages_between_walls(walls, size).into_iter().map(with_sum).collect())
        .map(|cages| Killer { box_height, box_width, givens, cages })
}

/// One for each cell, where a letter stands for a run of noughts.
fn numbers(text: &str) -> Vec<usize> {
    let mut numbers = Vec::new();
    for (symbol, number) in letters_with_numbers(&format!("_{text}")) {
        let noughts = if symbol.is_ascii_lowercase() { symbol as usize - 'a' as usize + 1 } else { 0 };
        numbers.extend(core::iter::repeat_n(0, noughts).chain(number));
    }
    numbers
}
