//! A cage and its arithmetic.

use super::Filling;
use crate::engine::{Cells, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Operation {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn symbol(self) -> char {
        ['+', '−', '×', '÷'][self as usize]
    }

    /// Reads any of the signs that people type for it.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '+' => Some(Self::Add),
            '-' | '−' | '–' | '—' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '×' => Some(Self::Multiply),
            '/' | '÷' => Some(Self::Divide),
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cage {
    pub cells: Cells,
    pub operation: Operation,
    pub target: u32,
}

impl Cage {
    pub const MAX_CELLS: usize = 8;

    /// A mask that picks out of a filling the digits that it puts in `region`.
    pub fn part_in(&self, region: Cells) -> Filling {
        self.cells
            .iter()
            .map(|cell| if region.contains(cell) { Digits::up_to(9) } else { Digits::NONE })
            .collect()
    }
}
