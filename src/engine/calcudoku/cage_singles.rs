//! Rungs that look at one cage alone.

use crate::engine::step::{Evidence, Flow, GO_ON, Report};
use crate::engine::{Cells, Position};

/// A cage's only empty cell has one digit that meets the target.
pub fn last_in_cage(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        let Some(last) = (cage.cells & position.empty()).only() else { continue };
        if let Some(digit) = (position.support(number) & cage.part_in(Cells::of(last))).digits().only() {
            report.place(
                last,
                digit,
                Evidence { cells: cage.cells, cage: Some(number), ..Evidence::default() },
            )?;
        }
    }
    GO_ON
}

/// A digit that is in no filling leaves the whole cage.
pub fn digits(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        let digits = position.support(number).digits();
        let evidence = Evidence { cells: cage.cells, digits, cage: Some(number), ..Evidence::default() };
        report.strike(cage.cells, position.puzzle.digits() - digits, evidence)?;
    }
    GO_ON
}

/// A digit that no filling puts in a cell leaves the cell.
pub fn placement(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        let support = position.support(number);
        for (cell, here) in cage.cells.iter().zip(support.slots()) {
            let (cells, digits) = (cage.cells, support.digits());
            let evidence = Evidence { cells, digits, cage: Some(number), ..Evidence::default() };
            report.strike(Cells::of(cell), position.candidates(cell) - here, evidence)?;
        }
    }
    GO_ON
}
