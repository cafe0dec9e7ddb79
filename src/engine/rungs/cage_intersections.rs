//! Cage pointing and claiming: a digit confined to where a cage and a house cross.

use super::narrow::within_budget;
use crate::engine::cages::Filling;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Digits, Evidence, Houses, Position};

/// Every filling puts a digit in one line: it leaves that line outside the cage.
pub fn pointing(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for (number, cage) in report.cages() {
        within_budget(position)?;
        for line in geometry.lines_through(cage.cells & position.empty()) {
            let part = cage.part_in(geometry.cells_of(line));
            let mut always = (position.support(number) & part).digits();
            for &filling in position.fillings(number) {
                always = always & (filling & part).digits();
                if always.is_empty() {
                    break;
                }
            }
            for digit in always {
                let places = geometry.cells_of(line) & position.places(digit);
                let cells = places & cage.cells;
                let digits = Digits::of(digit);
                let explain = || Evidence::of(cells, digits).in_houses(Houses::of(line)).in_cage(number);
                report.strike(places - cage.cells, digits, &explain)?;
            }
        }
    }
    GO_ON
}

/// A digit that a cage must hold leaves the cells that see all its places there.
pub fn pointing_by_sight(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in report.cages() {
        within_budget(position)?;
        for digit in Filling::digits_in_all(position.fillings(number), position.candidates_in(cage.cells)) {
            let cells = cage.cells & position.places(digit);
            let digits = Digits::of(digit);
            let explain = || Evidence::of(cells, digits).in_cage(number);
            report.strike(position.places_seeing(cells, digit), digits, &explain)?;
        }
    }
    GO_ON
}

/// All of a house's places for a digit are in one cage: fillings that do not put it there go.
pub fn claiming(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for (number, cage) in position.listed_cages() {
        for house in geometry.houses_through(cage.cells & position.empty()) {
            if !report.focus.has((cage.cells | geometry.cells_of(house)) & position.empty()) {
                continue;
            }
            for digit in position.puzzle.digits() {
                let cells = geometry.cells_of(house) & position.places(digit);
                if !cells.is_empty() && cells.is_within(cage.cells) {
                    let part = cage.part_in(cells);
                    let digits = Digits::of(digit);
                    let explain = || Evidence::of(cells, digits).in_houses(Houses::of(house));
                    report.narrow(number, &|filling| (filling & part).digits().contains(digit), &explain)?;
                }
            }
        }
    }
    GO_ON
}
