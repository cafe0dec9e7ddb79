//! Rungs that place a digit in the one place left for it.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Evidence, Houses, Position};

/// A house has one empty cell.
pub fn full_house(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for house in geometry.houses() {
        if let Some(cell) = (geometry.cells_of(house) & position.empty()).only()
            && let Some(digit) = position.candidates(cell).only()
        {
            report.place(cell, digit, Evidence::default().in_houses(Houses::of(house)))?;
        }
    }
    GO_ON
}

/// A digit has one place in a house.
pub fn hidden(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for house in geometry.houses() {
        for digit in position.puzzle.digits() {
            if let Some(cell) = (geometry.cells_of(house) & position.places(digit)).only() {
                report.place(cell, digit, Evidence::default().in_houses(Houses::of(house)))?;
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
