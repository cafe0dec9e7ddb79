//! The rules that can be seen to be broken, with no solving.

use alloc::vec::Vec;

use super::{Cage, Cells, Grid, Puzzle};

impl Puzzle {
    /// The cells that repeat a digit among their peers, or are in a full cage that misses its target.
    pub fn conflicts(&self, grid: &Grid) -> Cells {
        let mut conflicts = Cells::NONE;
        for (cell, digit) in grid.entries() {
            if self.peers(cell).iter().any(|peer| grid[peer] == Some(digit)) {
                conflicts = conflicts.with(cell);
            }
        }
        for cage in self.cages.iter().filter(|cage| misses_its_target(cage, grid)) {
            conflicts |= cage.cells;
        }
        conflicts
    }
}

fn misses_its_target(cage: &Cage, grid: &Grid) -> bool {
    let mut values = Vec::new();
    for cell in cage.cells {
        let Some(digit) = grid[cell] else { return false };
        values.push(digit.value());
    }
    cage.operation_for(&values).is_none()
}
