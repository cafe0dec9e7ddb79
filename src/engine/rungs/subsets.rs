//! Pairs and triples: some cells of a house and as many digits, which belong to each other.

use super::locked_sets;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Evidence, Houses, Position};

/// `size` cells of a house hold only `size` digits, which leave its other cells.
pub fn naked(size: usize, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for house in geometry.houses() {
        let empty = geometry.cells_of(house) & position.empty();
        if !report.focus.has(empty) || empty.len() <= size {
            continue;
        }
        let mut digits_of_slot = [0; 9];
        for (slot, cell) in empty.iter().enumerate() {
            digits_of_slot[slot] = position.candidates(cell).bits();
        }
        locked_sets::each(size, &digits_of_slot, &mut |slots, digits| {
            let cells = at_slots(empty, slots);
            let digits = Digits::from_bits(digits);
            let explain = || Evidence::of(cells, digits).in_houses(Houses::of(house));
            report.strike(empty - cells, digits, &explain)
        })?;
    }
    GO_ON
}

/// `size` digits fit only `size` cells of a house, which lose their other candidates.
pub fn hidden(size: usize, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for house in geometry.houses() {
        let empty = geometry.cells_of(house) & position.empty();
        if !report.focus.has(empty) || empty.len() <= size {
            continue;
        }
        let mut slots_of_digit = [0; 9];
        for (slot, cell) in empty.iter().enumerate() {
            let candidates = position.candidates(cell).bits();
            for (digit, slots) in slots_of_digit.iter_mut().enumerate() {
                *slots |= (candidates >> digit & 1) << slot;
            }
        }
        locked_sets::each(size, &slots_of_digit, &mut |digits, slots| {
            let cells = at_slots(empty, slots);
            let digits = Digits::from_bits(digits);
            let explain = || Evidence::of(cells, digits).in_houses(Houses::of(house));
            report.strike(cells, position.puzzle.digits() - digits, &explain)
        })?;
    }
    GO_ON
}

/// Those of `cells` whose places in reading order are the bits of `slots`.
fn at_slots(cells: Cells, slots: u16) -> Cells {
    cells.iter().enumerate().filter(|(slot, _)| slots >> slot & 1 == 1).map(|(_, cell)| cell).collect()
}
