//! Solving a puzzle by the earliest rung that helps, step after step.

use alloc::vec::Vec;

use super::walk::Walk;
use super::{Ladder, Position, Puzzle, Rung, Step, TooMuchWork};

/// The ladder's steps from the start of a puzzle, until it is finished or the ladder is stuck.
pub struct Path {
    pub steps: Vec<Step>,
    pub finished: bool,
}

impl Path {
    pub fn of(puzzle: &Puzzle, ladder: &Ladder) -> Result<Self, TooMuchWork> {
        Self::visiting(puzzle, ladder, &mut |_, _| {})
    }

    /// Shows `visit` each step, with the position in which it is taken.
    pub fn visiting(
        puzzle: &Puzzle,
        ladder: &Ladder,
        visit: &mut dyn FnMut(&Position, &Step),
    ) -> Result<Self, TooMuchWork> {
        Self::onward(Position::start(puzzle)?, ladder, visit)
    }

    /// The same, from part-way through.
    pub fn onward(
        mut position: Position,
        ladder: &Ladder,
        visit: &mut dyn FnMut(&Position, &Step),
    ) -> Result<Self, TooMuchWork> {
        let mut steps = Vec::new();
        let mut walk = Walk::up(ladder);
        while !position.is_full()
            && let Some(step) = walk.next_step(&position)?
        {
            visit(&position, &step);
            position.apply(&step);
            steps.push(step);
        }
        Ok(Self { steps, finished: position.is_full() })
    }

    /// The top tier applied, if the ladder finishes the puzzle.
    pub fn grade(&self) -> Option<u8> {
        self.finished.then(|| self.steps.iter().map(|step| step.rung.tier).max().unwrap_or(1))
    }

    pub fn uses(&self, rung: &Rung) -> usize {
        self.steps.iter().filter(|step| step.rung.index == rung.index).count()
    }
}
