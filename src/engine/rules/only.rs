//! A cell that may have only certain digits.

use alloc::vec;
use alloc::vec::Vec;

use super::{Logic, Options, Reason};
use crate::engine::{Cell, Cells, Digits};

pub struct Only {
    pub cell: Cell,
    pub digits: Digits,
}

impl Logic for Only {
    fn cells(&self) -> Cells {
        Cells::of(self.cell)
    }

    fn narrow(&self, options: &mut Options) -> bool {
        options.keep(self.cell, self.digits)
    }

    fn reasons(&self, _: &Options) -> Vec<Reason> {
        let cells = self.cells();
        vec![Reason {
            cells,
            allowed: self.digits,
            reads: Cells::NONE,
            phrase: None,
            follows_statement: true,
        }]
    }

    fn cost(&self) -> usize {
        10
    }
}
