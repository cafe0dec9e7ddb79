//! A cage and its arithmetic.

use alloc::string::String;
use core::hash::{Hash, Hasher};

use super::listing::{self, Listing};
use crate::engine::{Cells, numeral};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Any of the others that the cage's size allows.
    Hidden,
}

impl Operation {
    /// Those that can be shown.
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn symbol(self) -> &'static str {
        ["+", "−", "×", "÷", "?"][self as usize]
    }

    /// Reads any of the signs that people type for it.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' => Some(Self::Add),
            '-' | '−' | '–' | '—' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | '÷' => Some(Self::Divide),
            '?' => Some(Self::Hidden),
            _ => None,
        }
    }

    pub fn needs_two_cells(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }

    /// What these values make, if they can be combined in this way.
    pub fn apply(self, values: &[u32]) -> Option<u32> {
        match (self, values) {
            (Self::Add, _) => Some(values.iter().sum()),
            (Self::Multiply, _) => Some(values.iter().product()),
            (Self::Subtract, &[a, b]) => Some(a.abs_diff(b)),
            (Self::Divide, &[a, b]) => a.max(b).is_multiple_of(a.min(b)).then(|| a.max(b) / a.min(b)),
            _ => None,
        }
    }
}

/// A one-cell cage has the operation `Add`.
#[derive(Clone, Copy, Debug)]
pub struct Cage {
    pub cells: Cells,
    pub operation: Operation,
    pub target: u32,
    pub forbids_repeats: bool,
    pub listing: Listing,
}

impl PartialEq for Cage {
    fn eq(&self, other: &Self) -> bool {
        self.rule() == other.rule()
    }
}

impl Eq for Cage {}

impl Hash for Cage {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.rule().hash(state);
    }
}

impl Cage {
    pub const MAX_CELLS: usize = 9;

    /// One that may repeat a digit.
    pub fn new(cells: Cells, operation: Operation, target: u32) -> Self {
        Self { cells, operation, target, forbids_repeats: false, listing: listing::ANY_OPERATION }
    }

    /// The same, for a game whose cages are all sums.
    pub fn of_sum(cells: Cells, sum: u32) -> Self {
        Self { listing: listing::SUM, ..Self::new(cells, Operation::Add, sum) }
    }

    pub fn of_different_digits(cells: Cells, sum: u32) -> Self {
        Self { forbids_repeats: true, listing: listing::DIFFERENT_DIGITS, ..Self::of_sum(cells, sum) }
    }

    /// All that decides which fillings it has. `listing` is only how they are found.
    fn rule(&self) -> (Cells, Operation, u32, bool) {
        (self.cells, self.operation, self.target, self.forbids_repeats)
    }

    /// Those that its clue may mean.
    pub fn operations(&self) -> impl Iterator<Item = Operation> {
        let may_be = |operation: &Operation| match self.operation {
            Operation::Hidden => self.cells.len() == 2 || !operation.needs_two_cells(),
            shown => shown == *operation,
        };
        Operation::ALL.into_iter().filter(may_be)
    }

    /// The first of those by which the values make its target.
    pub fn operation_for(&self, values: &[u32]) -> Option<Operation> {
        self.operations().find(|operation| operation.apply(values) == Some(self.target))
    }

    /// No sign is written for one cell, or where every cage is a sum of different digits.
    pub fn clue(&self) -> String {
        let has_sign = self.cells.len() > 1 && !self.forbids_repeats;
        numeral(self.target) + if has_sign { self.operation.symbol() } else { "" }
    }
}
