//! The ways in which a board can match itself.

use alloc::vec::Vec;

use crate::engine::Cell;

#[derive(Clone, Copy)]
pub enum Symmetry {
    HalfTurn,
    QuarterTurn,
    /// Left for right.
    Mirror,
}

impl Symmetry {
    pub const ALL: [Self; 3] = [Self::HalfTurn, Self::QuarterTurn, Self::Mirror];

    pub fn image(self, cell: Cell, size: usize) -> Cell {
        let from_end = |place| size - 1 - place;
        match self {
            Self::HalfTurn => Cell::new(from_end(cell.row()), from_end(cell.column())),
            Self::QuarterTurn => Cell::new(cell.column(), from_end(cell.row())),
            Self::Mirror => Cell::new(cell.row(), from_end(cell.column())),
        }
    }

    /// The line, and each other that matches it.
    pub fn matching(self, line: &[Cell], size: usize) -> Vec<Vec<Cell>> {
        let next = |last: &Vec<Cell>| {
            Some(Vec::from_iter(last.iter().map(|&cell| self.image(cell, size))))
                .filter(|image| image != line)
        };
        core::iter::successors(Some(line.to_vec()), next).collect()
    }
}
