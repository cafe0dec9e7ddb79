//! Depth-first search, which counts a puzzle's solutions as far as two.

use super::budget::Budget;
use super::rungs::overhangs::implied_cages;
use super::settle::CageRule;
use super::{Cell, Cells, Digit, Digits, Grid, Operation, Position, Puzzle, TooMuchWork};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

impl Solutions {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooMuchWork> {
        let position = Position::start(puzzle)?;
        if !position.can_add_up() {
            return Ok(Self::None);
        }
        let with_implied = position.with_implied_cages();
        let position = with_implied.as_ref().map_or(Ok(position), Position::start)?;
        let (budget, mut found) = (position.budget.clone(), Self::None);
        position.explore(&budget, &mut |full| {
            found = if matches!(found, Self::None) { Self::One(full.solution()) } else { Self::Several };
            matches!(found, Self::Several)
        })?;
        Ok(found)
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
        budget.spend(1000);
        self.settle(CageRule::Placement) && self.is_consistent()
    }

    /// From the cell with the fewest candidates, or the digit with the fewest places in a house.
    fn guess(&self) -> Option<(Cell, Digit)> {
        let (mut fewest, mut best) = (usize::MAX, None);
        let mut consider = |cells: Cells, digits: Digits| {
            let choices = cells.len() * digits.len();
            if (1..fewest).contains(&choices) {
                (fewest, best) = (choices, cells.first().zip(digits.first()));
            }
        };
        for cell in self.empty() {
            consider(Cells::of(cell), self.candidates(cell));
        }
        for digit in self.puzzle.digits() {
            for house in self.geometry().houses() {
                consider(self.geometry().cells_of(house) & self.places(digit), Digits::of(digit));
            }
        }
        best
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
    /// Whether every cage has a filling, and every house has each digit once or has room for it.
    fn is_consistent(&self) -> bool {
        let geometry = self.geometry();
        let has_room = |digit| {
            geometry.houses().iter().map(|house| geometry.cells_of(house)).all(|house| {
                house.meets(self.places(digit)) || (house & self.filled_with(digit)).only().is_some()
            })
        };
        (0..self.puzzle.cages.len()).all(|cage| !self.support(cage).is_empty())
            && self.puzzle.digits().iter().all(has_room)
    }

    /// Where all cages are sums of different digits, the puzzle with a further cage for each few cells
    /// that stick in or out of some region. They change no solution, and spare most of the search.
    fn with_implied_cages(&self) -> Option<Puzzle> {
        let implied = implied_cages(self);
        (!implied.is_empty()).then(|| {
            let mut puzzle = self.puzzle.clone();
            puzzle.cages.extend(implied.into_iter().map(|(_, cage)| cage));
            puzzle
        })
    }

    /// Whether the cages can come to the sum of the whole grid. A mistyped target would
    /// otherwise show only in the last cage, once for each way to fill the others.
    fn can_add_up(&self) -> bool {
        // A bit for each sum that the cages so far can make, modulo 64.
        let mut sums = 1_u64;
        for (number, cage) in self.puzzle.cages.iter().enumerate() {
            sums = match cage.operation {
                Operation::Add => sums.rotate_left(cage.target),
                _ => (self.fillings(number).iter())
                    .fold(0, |next, filling| next | sums.rotate_left(filling.values().sum())),
            };
        }
        let size = self.puzzle.size() as u32;
        !self.puzzle.has_cages() || sums.rotate_right(size * size * (size + 1) / 2) & 1 == 1
    }
}
