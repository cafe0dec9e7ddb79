//! A random grid with each digit once in every row and column.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::engine::{Cell, Digits, Grid};

pub fn random(size: usize, rng: &mut ChaCha8Rng) -> Grid {
    let mut square = Square { size, grid: Grid::EMPTY, in_column: [Digits::NONE; 9], rng };
    // Any rows that obey the rule can be followed by another (Hall's theorem), so none is undone.
    for row in 0..size {
        square.fill_row(row, 0, Digits::up_to(size));
    }
    square.grid
}

struct Square<'a> {
    size: usize,
    grid: Grid,
    in_column: [Digits; 9],
    rng: &'a mut ChaCha8Rng,
}

impl Square<'_> {
    fn fill_row(&mut self, row: usize, column: usize, unused: Digits) -> bool {
        if column == self.size {
            return true;
        }
        let mut untried = unused - self.in_column[column];
        while let Some(digit) = untried.iter().nth(self.rng.random_range(0..untried.len().max(1))) {
            if self.fill_row(row, column + 1, unused.without(digit)) {
                self.grid[Cell::new(row, column)] = Some(digit);
                self.in_column[column] |= Digits::of(digit);
                return true;
            }
            untried -= Digits::of(digit);
        }
        false
    }
}
