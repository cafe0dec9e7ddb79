//! The rules that can be seen to be broken, with no solving.

use alloc::vec::Vec;

use super::rules::Options;
use super::{Budget, Cage, Cells, Digits, Grid, Puzzle};

impl Puzzle {
    /// The cells that repeat a digit among their peers, are in a full cage that misses its target, or leave
    /// a constraint no way to be met.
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
        for constraint in self.constraints() {
            let options = Options::from_fn(|cell| grid[cell].map_or(self.digits(), Digits::of));
            if !constraint.can_be_met(options, &Budget::default()) {
                conflicts |= constraint.cells & grid.filled();
            }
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
