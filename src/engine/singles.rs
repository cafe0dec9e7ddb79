//! Rungs that place a digit in the one place left for it.

use super::step::{Evidence, Flow, GO_ON, Report};
use super::{Houses, Position};

/// A house has one empty cell.
pub fn full_house(position: &Position, report: &mut Report) -> Flow {
    for house in position.puzzle.houses() {
        if let Some(cell) = (house.cells() & position.empty()).only()
            && let Some(digit) = position.candidates(cell).only()
        {
            report.place(cell, digit, Evidence { houses: Houses::of(house), ..Evidence::default() })?;
        }
    }
    GO_ON
}

/// A digit has one place in a house.
pub fn hidden(position: &Position, report: &mut Report) -> Flow {
    for house in position.puzzle.houses() {
        for digit in position.puzzle.digits() {
            if let Some(cell) = (house.cells() & position.places(digit)).only() {
                report.place(cell, digit, Evidence { houses: Houses::of(house), ..Evidence::default() })?;
            }
        }
    }
    GO_ON
}

/// A cell has one candidate.
pub fn naked(position: &Position, report: &mut Report) -> Flow {
    for cell in position.empty() {
        if let Some(digit) = position.candidates(cell).only() {
            report.place(cell, digit, Evidence::default())?;
        }
    }
    GO_ON
}
