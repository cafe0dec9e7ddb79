//! A step: what a rung concludes, and the evidence for it.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::calcudoku::{Filling, Total};
use super::{Cell, Cells, Digit, Digits, Houses, Position, Rung};

/// It places a digit or strikes at least one candidate.
#[derive(Clone, Debug)]
pub struct Step {
    pub rung: &'static Rung,
    pub place: Option<(Cell, Digit)>,
    pub strikes: Vec<(Cell, Digits)>,
    pub evidence: Evidence,
}

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// The cells that make the pattern.
    pub cells: Cells,
    /// The digits that the pattern is about.
    pub digits: Digits,
    /// The houses that the pattern is found in.
    pub houses: Houses,
    /// The houses that it strikes from, where those are others.
    pub cover: Houses,
    /// A wing's pivot. The rest of `cells` are its pincers.
    pub pivot: Option<Cell>,
    pub cage: Option<usize>,
    /// The cage that `cage` clashes with.
    pub rival: Option<usize>,
    pub total: Option<Total>,
    /// The fillings of `cage` that remain, where the rung drops some.
    pub kept: Vec<Filling>,
}

impl Step {
    /// The struck candidates, one by one.
    pub fn struck(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.strikes.iter().flat_map(|&(cell, digits)| digits.iter().map(move |digit| (cell, digit)))
    }

    pub fn struck_cells(&self) -> Cells {
        self.strikes.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn struck_digits(&self) -> Digits {
        self.strikes.iter().map(|&(_, digits)| digits).collect()
    }

    /// The fillings of its cage that a struck candidate needed, where the rung drops some.
    pub fn dropped(&self, position: &Position) -> Vec<Filling> {
        let support = Filling::union(&self.evidence.kept);
        let fillings = self.evidence.cage.map_or(&[][..], |cage| position.fillings(cage));
        fillings.iter().copied().filter(|filling| !filling.is_within(support)).collect()
    }

    /// The cells whose candidates the step reads or strikes. To check it, a player has to see them all.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn scope(&self, puzzle: &super::Puzzle) -> Cells {
        let evidence = &self.evidence;
        let houses = evidence.houses.cells() & puzzle.cells();
        let mut scope = evidence.cells | houses | self.struck_cells();
        for (number, cage) in puzzle.cages.iter().enumerate() {
            let is_counted = evidence.total.is_some() && cage.cells.meets(houses);
            if is_counted || evidence.cage == Some(number) {
                scope |= cage.cells;
            }
        }
        scope
    }
}

/// `Break` ends a rung's search early.
pub type Flow = ControlFlow<()>;
pub const GO_ON: Flow = ControlFlow::Continue(());

/// Where a rung reports its patterns. Those that change nothing are dropped here.
pub struct Report<'a> {
    pub rung: &'static Rung,
    pub position: &'a Position<'a>,
    pub accept: &'a mut dyn FnMut(Step) -> Flow,
}

impl Report<'_> {
    pub fn place(&mut self, cell: Cell, digit: Digit, evidence: Evidence) -> Flow {
        let evidence = Evidence { cells: evidence.cells.with(cell), digits: Digits::of(digit), ..evidence };
        (self.accept)(Step { rung: self.rung, place: Some((cell, digit)), strikes: Vec::new(), evidence })
    }

    /// Strikes the same digits from each of `cells`.
    pub fn strike(&mut self, cells: Cells, digits: Digits, evidence: Evidence) -> Flow {
        let holders: Cells = digits.iter().map(|digit| self.position.places(digit)).collect();
        self.strike_each(&mut (cells & holders).iter().map(|cell| (cell, digits)), evidence)
    }

    pub fn strike_each(
        &mut self,
        wanted: &mut dyn Iterator<Item = (Cell, Digits)>,
        evidence: Evidence,
    ) -> Flow {
        let mut strikes = Vec::new();
        for (cell, digits) in wanted {
            let present = digits & self.position.candidates(cell);
            if !present.is_empty() {
                strikes.push((cell, present));
            }
        }
        if strikes.is_empty() {
            return GO_ON;
        }
        (self.accept)(Step { rung: self.rung, place: None, strikes, evidence })
    }
}
