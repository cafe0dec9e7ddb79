//! A random full grid, for any geometry.

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::engine::{Cell, Cells, Digits, Geometry, Grid};

pub fn pick(cells: Cells, rng: &mut ChaCha8Rng) -> Option<Cell> {
    cells.iter().nth(rng.random_range(0..cells.len().max(1)))
}

pub fn random_solution(geometry: Geometry, rng: &mut ChaCha8Rng) -> Grid {
    let mut grid = Grid::EMPTY;
    fill(Cells::square(geometry.size), [Cells::NONE; 9], &mut grid, geometry, rng);
    grid
}

/// `barred` has, for each digit, the cells that already see it.
fn fill(open: Cells, barred: [Cells; 9], grid: &mut Grid, geometry: Geometry, rng: &mut ChaCha8Rng) -> bool {
    let Some(cell) = open.first() else { return true };
    let mut untried: Digits =
        Digits::up_to(geometry.size).iter().filter(|digit| !barred[digit.index()].contains(cell)).collect();
    while let Some(digit) = untried.iter().nth(rng.random_range(0..untried.len().max(1))) {
        let mut barred = barred;
        barred[digit.index()] |= geometry.peers(cell);
        if fill(open.without(cell), barred, grid, geometry, rng) {
            grid[cell] = Some(digit);
            return true;
        }
        untried -= Digits::of(digit);
    }
    false
}
