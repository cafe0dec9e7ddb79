//! Depth-first search, which counts a puzzle's solutions as far as two.

use alloc::vec::Vec;

use super::budget::Budget;
use super::settle::CageRule;
use super::sudoku::Bands;
use super::{Cell, Digit, Digits, Game, Grid, Position, Puzzle, TooMuchWork};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

impl Solutions {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooMuchWork> {
        let found = match puzzle.game {
            Game::Sudoku => Bands::new(&puzzle.givens).solutions(2, &Budget::default())?,
            Game::Calcudoku => {
                let position = Position::start(puzzle)?;
                let budget = position.budget.clone();
                position.solutions(2, &budget)?
            }
        };
        Ok(match found[..] {
            [] => Self::None,
            [solution] => Self::One(solution),
            _ => Self::Several,
        })
    }

    /// 0, 1, or 2 for two or more.
    pub fn count(&self) -> u8 {
        match self {
            Self::None => 0,
            Self::One(_) => 1,
            Self::Several => 2,
        }
    }

    pub fn unique(&self) -> Option<&Grid> {
        if let Self::One(solution) = self { Some(solution) } else { None }
    }
}

/// A state of the search.
pub trait Node: Clone {
    /// Draws the quick conclusions. False if they contradict each other.
    fn propagate(&mut self, budget: &Budget) -> bool;
    /// A candidate worth trying, or none if the grid is full.
    fn guess(&self) -> Option<(Cell, Digit)>;
    fn assume(&mut self, cell: Cell, digit: Digit);
    fn rule_out(&mut self, cell: Cell, digit: Digit);
    fn solution(&self) -> Grid;

    /// The first `limit` solutions.
    fn solutions(self, limit: usize, budget: &Budget) -> Result<Vec<Grid>, TooMuchWork> {
        let mut found = Vec::new();
        self.explore(budget, &mut |full| {
            found.push(full.solution());
            found.len() == limit
        })?;
        Ok(found)
    }

    /// Shows `is_enough` each solved state until it says yes, and returns whether it did.
    fn explore(
        mut self,
        budget: &Budget,
        is_enough: &mut dyn FnMut(&Self) -> bool,
    ) -> Result<bool, TooMuchWork> {
        while self.propagate(budget) {
            budget.check()?;
            let Some((cell, digit)) = self.guess() else { return Ok(is_enough(&self)) };
            let mut trial = self.clone();
            trial.assume(cell, digit);
            if trial.explore(budget, is_enough)? {
                return Ok(true);
            }
            self.rule_out(cell, digit);
        }
        Ok(false)
    }
}

impl Node for Position<'_> {
    fn propagate(&mut self, budget: &Budget) -> bool {
        budget.spend(500);
        self.settle(CageRule::Placement) && self.is_consistent()
    }

    fn guess(&self) -> Option<(Cell, Digit)> {
        let cell = self.empty().iter().min_by_key(|&cell| self.candidates(cell).len())?;
        Some((cell, self.candidates(cell).first()?))
    }

    fn assume(&mut self, cell: Cell, digit: Digit) {
        self.place(cell, digit);
    }

    fn rule_out(&mut self, cell: Cell, digit: Digit) {
        self.strike(cell, Digits::of(digit));
    }

    fn solution(&self) -> Grid {
        *self.grid()
    }
}

impl Position<'_> {
    /// Whether every cage has a filling, and every house has room for every digit.
    fn is_consistent(&self) -> bool {
        let has_room = |digit| {
            let room = self.places(digit) | self.filled_with(digit);
            self.puzzle.houses().iter().all(|house| house.cells().meets(room))
        };
        (0..self.puzzle.cages.len()).all(|cage| !self.support(cage).is_empty())
            && self.puzzle.digits().iter().all(has_room)
    }
}
