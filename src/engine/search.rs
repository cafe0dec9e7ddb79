//! Depth-first search, which counts a puzzle's solutions as far as two.

use alloc::vec::Vec;

use super::budget::Budget;
use super::cages::{Filling, Fillings, MAX_FILLINGS};
use super::rungs::overhangs::implied_cages;
use super::{
    Cage, CageRule, Cell, Cells, Digit, Digits, Grid, Operation, Position, Puzzle, TooMuchWork, rules,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solutions {
    None,
    One(Grid),
    Several,
}

impl Solutions {
    pub fn of(puzzle: &Puzzle) -> Result<Self, TooMuchWork> {
        Self::from(Position::start(puzzle)?)
    }

    /// Those that keep a position's digits and candidates.
    pub fn from(position: Position) -> Result<Self, TooMuchWork> {
        Ok(match Self::first(2, position)?[..] {
            [] => Self::None,
            [solution] => Self::One(solution),
            _ => Self::Several,
        })
    }

    /// No more than `count` of them.
    pub fn first(count: usize, position: Position) -> Result<Vec<Grid>, TooMuchWork> {
        if position.puzzle.rules().is_some() {
            return if rules::SOLVES_RULES {
                rules::first_solutions(count, &position)
            } else {
                Err(TooMuchWork)
            };
        }
        let budget = position.budget.clone();
        let mut found = Vec::new();
        let counts_seen = alloc::vec![0; position.puzzle.cages.len()];
        let mut search = Search { position, implied: Vec::new(), counts_seen };
        if search.prepare()? {
            search.explore(&budget, &mut |full| {
                found.push(full.solution());
                found.len() == count
            })?;
        }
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
            let mut branch = self.clone();
            branch.assume(cell, digit);
            if branch.explore(budget, is_enough)? {
                return Ok(true);
            }
            self.rule_out(cell, digit);
        }
        Ok(false)
    }
}

#[derive(Clone)]
struct Search<'p> {
    position: Position<'p>,
    /// Where all cages are sums of different digits: the few cells that stick in or out of some region,
    /// as further cages. They change no solution, and spare most of the search.
    implied: Vec<(Cage, Fillings)>,
    /// For each cage, how many fillings it had when it was last asked which digits it must hold.
    counts_seen: Vec<usize>,
}

impl Search<'_> {
    /// Does what is worth doing only once. False if there is no solution.
    fn prepare(&mut self) -> Result<bool, TooMuchWork> {
        let budget = self.position.budget.clone();
        if self.position.repeats_a_digit() || !self.propagate(&budget) || !self.position.can_add_up() {
            return Ok(false);
        }
        // The small ones go first, since they leave the large ones far fewer fillings to list.
        let cages = if self.position.is_full() { Vec::new() } else { implied_cages(&self.position) };
        for size in 1..=Cage::MAX_CELLS {
            let position = &self.position;
            let count = self.implied.len();
            for (_, cage) in &cages {
                if cage.cells.meets(position.empty()) && cage.cells.len() == size {
                    let options = position.options(cage);
                    self.implied
                        .push((*cage, Fillings::of(cage, position.puzzle, options, MAX_FILLINGS, &budget)?));
                }
            }
            if self.implied.len() > count && !self.propagate(&budget) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether it struck any, or `None` if an implied cage has no filling.
    fn strike_by_implied_cages(&mut self) -> Option<bool> {
        let position = &mut self.position;
        let mut struck = false;
        for (cage, fillings) in &mut self.implied {
            let options = position.options(cage);
            fillings.keep_within(options, &position.budget);
            if fillings.all().is_empty() {
                return None;
            }
            if fillings.support() != options {
                for (cell, kept) in cage.cells.iter().zip(fillings.support().slots()) {
                    position.strike(cell, position.candidates(cell) - kept);
                }
                struck = true;
            }
        }
        self.implied.retain(|(cage, _)| cage.cells.meets(position.empty()));
        Some(struck)
    }

    /// A digit that a cage must hold leaves the cells that see all its places there.
    fn strike_by_held_digits(&mut self) -> bool {
        let position = &mut self.position;
        let mut struck = false;
        for (number, cage) in position.open_cages() {
            let fillings = position.stored_fillings(number).all();
            if core::mem::replace(&mut self.counts_seen[number], fillings.len()) == fillings.len() {
                continue;
            }
            for digit in Filling::digits_in_all(fillings, position.candidates_in(cage.cells)) {
                let places = cage.cells & position.places(digit);
                if !places.is_empty() && !cage.cells.meets(position.filled_with(digit)) {
                    for cell in position.places_seeing(places, digit) {
                        position.strike(cell, Digits::of(digit));
                        struck = true;
                    }
                }
            }
        }
        struck
    }
}

impl Node for Search<'_> {
    fn propagate(&mut self, budget: &Budget) -> bool {
        budget.spend(1000);
        while self.position.settle(CageRule::Placement) {
            let Some(struck) = self.strike_by_implied_cages() else { break };
            if !struck && !self.strike_by_held_digits() {
                return self.position.is_consistent();
            }
        }
        false
    }

    fn guess(&self) -> Option<(Cell, Digit)> {
        self.position.likeliest_candidate()
    }

    fn assume(&mut self, cell: Cell, digit: Digit) {
        self.position.place(cell, digit);
    }

    fn rule_out(&mut self, cell: Cell, digit: Digit) {
        self.position.strike(cell, Digits::of(digit));
    }

    fn solution(&self) -> Grid {
        *self.position.grid()
    }
}

impl Position<'_> {
    /// From the cell with the fewest candidates, or the digit with the fewest places in a house.
    fn likeliest_candidate(&self) -> Option<(Cell, Digit)> {
        if self.is_full() {
            return None;
        }
        // Singles have been placed, so nothing does better than a cell with two.
        if let Some(cell) = self.empty().iter().find(|&cell| self.candidates(cell).pair().is_some()) {
            return Some((cell, self.candidates(cell).first()?));
        }
        let mut fewest = usize::MAX;
        let mut best = None;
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

    fn repeats_a_digit(&self) -> bool {
        self.grid().entries().any(|(cell, digit)| self.puzzle.peers(cell).meets(self.filled_with(digit)))
    }

    /// Whether every cage has a filling, and every house has each digit or has room for it.
    fn is_consistent(&self) -> bool {
        let geometry = self.geometry();
        let has_room = |digit| {
            let room = self.places(digit) | self.filled_with(digit);
            geometry.houses().iter().all(|house| geometry.cells_of(house).meets(room))
        };
        (0..self.puzzle.cages.len()).all(|cage| !self.support(cage).is_empty())
            && self.puzzle.digits().iter().all(has_room)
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
        !self.puzzle.uncaged().is_empty() || sums.rotate_right(size * size * (size + 1) / 2) & 1 == 1
    }
}
