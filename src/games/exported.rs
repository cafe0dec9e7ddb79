//! A puzzle in other programs' forms.

use alloc::string::String;

use crate::engine::{Grid, Position, Puzzle, Solutions};
use crate::notation::{About, Export};

/// Enough for any puzzle of a bank, and too little to wait for.
const WORK_FOR_A_SOLUTION: u64 = 20_000_000;

impl Puzzle {
    /// None unless its game `is_exported`. It gains the puzzle's one solution, if it has none of its own.
    pub fn exported(&self, mut about: About, form: Export) -> Option<String> {
        if !self.game.is_exported() {
            return None;
        }
        about.solution = about.solution.or_else(|| self.quick_solution());
        super::notations().iter().find_map(|notation| notation.export(self, &about, form))
    }

    fn quick_solution(&self) -> Option<Grid> {
        let position = Position::start(self).ok()?;
        position.budget.leave_only(WORK_FOR_A_SOLUTION);
        Solutions::from(position).ok()?.unique().copied()
    }
}
