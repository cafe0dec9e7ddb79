//! The player's board, as far as it bears on a hint. Notes that were only written do not.

use alloc::vec::Vec;

use super::{Cell, Digits, Facts, Grid, Position, Puzzle, Step, TooMuchWork};

#[derive(Clone, Debug)]
pub struct Board {
    /// Givens included.
    pub digits: Grid,
    /// The candidates that hints have taken out of each cell.
    pub struck: [Digits; 81],
    /// Those that the player has taken out.
    pub removed: [Digits; 81],
}

impl Board {
    pub fn new(digits: Grid) -> Self {
        Self { digits, struck: [Digits::NONE; 81], removed: [Digits::NONE; 81] }
    }

    pub fn gone(&self, cell: Cell) -> Digits {
        self.struck[cell.index()] | self.removed[cell.index()]
    }

    /// Every legal candidate that has not been taken out.
    pub fn position<'p>(&self, puzzle: &'p Puzzle) -> Result<Position<'p>, TooMuchWork> {
        let gone: Vec<_> = puzzle.cells().iter().map(|cell| (cell, self.gone(cell))).collect();
        Position::new(puzzle, &self.digits, &gone)
    }

    /// For each step of a hint, those of the player's own removals without which it would not read as it does.
    pub fn removals_behind(
        &self,
        puzzle: &Puzzle,
        steps: &[(Position, Step)],
    ) -> Result<Vec<Vec<(Cell, Digits)>>, TooMuchWork> {
        let mut behind = Vec::new();
        behind.resize_with(steps.len(), Vec::new);
        if self.removed.iter().any(|digits| !digits.is_empty()) {
            let mut unaided = Self { removed: [Digits::NONE; 81], ..*self }.position(puzzle)?;
            for ((position, step), needed) in steps.iter().zip(&mut behind) {
                *needed = self.removals_needed(&unaided, step, &Facts::of(step, position));
                unaided.apply(step);
            }
        }
        Ok(behind)
    }

    /// An argument says what it reads. For a pattern, each removal is put back in turn, and stays back
    /// if the step is still found without it.
    fn removals_needed(&self, unaided: &Position, step: &Step, facts: &Facts) -> Vec<(Cell, Digits)> {
        let removed_from = |cell: Cell| (cell, self.removed[cell.index()] & unaided.candidates(cell));
        let mut needed: Vec<_> = step.scope(unaided.puzzle).iter().map(removed_from).collect();
        let argument = &step.evidence.argument;
        if !argument.is_empty() {
            for (cell, digits) in &mut needed {
                let reading = argument.iter().filter(|inference| inference.reads.0.contains(*cell));
                *digits = *digits & reading.map(|inference| inference.reads.1).collect();
            }
            needed.retain(|(_, digits)| !digits.is_empty());
            return needed;
        }
        let holds_with = |removals: &[(Cell, Digits)]| {
            let mut position = unaided.clone();
            position.strike_all(removals);
            let reads_alike = |mut found: Step| {
                let strikes_as_much = step.strikes.iter().all(|&(cell, digits)| {
                    found.strikes.iter().any(|other| other.0 == cell && digits.is_within(other.1))
                });
                // It may strike more as well, which is no part of this step's reason.
                found.strikes = step.strikes.clone();
                strikes_as_much && Facts::of(&found, &position).reads_as(facts)
            };
            step.rung.finds(&position, &reads_alike)
        };
        for index in 0..needed.len() {
            for digit in needed[index].1 {
                needed[index].1 -= Digits::of(digit);
                // Past the limit on work, the rest are all taken to be needed.
                if unaided.budget.check().is_err() || !holds_with(&needed) {
                    needed[index].1 |= Digits::of(digit);
                }
            }
        }
        needed.retain(|(_, digits)| !digits.is_empty());
        needed
    }
}
