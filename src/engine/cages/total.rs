//! What the cages that meet some houses put into them.

use alloc::vec::Vec;

use super::combinations::insert_sorted;
use super::{Filling, Operation};
use crate::engine::{Cells, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Product,
    /// The sum, modulo 2.
    Parity,
}

impl Measure {
    pub fn of(self, filling: Filling) -> u64 {
        filling.values().fold(self.nothing(), |amount, value| self.combine(amount, value.into()))
    }

    /// Odd and even are shown by the sums themselves.
    pub fn as_shown(self) -> Self {
        if self == Self::Parity { Self::Sum } else { self }
    }

    pub fn operation(self) -> Operation {
        if self == Self::Product { Operation::Multiply } else { Operation::Add }
    }

    pub fn nothing(self) -> u64 {
        u64::from(self == Self::Product)
    }

    pub fn combine(self, a: u64, b: u64) -> u64 {
        match self {
            Self::Sum => a + b,
            Self::Product => a.saturating_mul(b),
            Self::Parity => (a + b) % 2,
        }
    }
}

/// The lines come to `whole` and the other cages give `others`, which leaves `rest` for one cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub measure: Measure,
    pub whole: u64,
    pub others: u64,
    pub rest: u64,
}

impl Total {
    /// Each other cage that meets the region, and the sums or the product that it can put there.
    pub fn shares(self, region: Cells, undecided: usize, position: &Position) -> Vec<(usize, Vec<u64>)> {
        let measure = self.measure.as_shown();
        let mut shares = Vec::new();
        for (number, cage) in position.puzzle.cages_meeting(region) {
            if number != undecided {
                let part = cage.part_in(region);
                let mut amounts = Vec::new();
                for &filling in position.fillings(number) {
                    insert_sorted(&mut amounts, measure.of(filling & part));
                }
                shares.push((number, amounts));
            }
        }
        shares
    }
}
