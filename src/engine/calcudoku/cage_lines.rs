//! Cage pointing and claiming: a digit confined to where a cage and a line cross.

use super::narrow::within_budget;
use crate::engine::step::{Evidence, Flow, GO_ON, Report};
use crate::engine::{Digits, Houses, Position};

/// Every filling puts a digit in one line: it leaves that line outside the cage.
pub fn pointing(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        within_budget(position)?;
        for line in (cage.cells & position.empty()).lines() {
            let part = cage.part_in(line.cells());
            let mut always = (position.support(number) & part).digits();
            for &filling in position.fillings(number) {
                always = always & (filling & part).digits();
                if always.is_empty() {
                    break;
                }
            }
            for digit in always {
                let places = line.cells() & position.places(digit);
                let (cells, digits, houses) = (places & cage.cells, Digits::of(digit), Houses::of(line));
                let evidence = Evidence { cells, digits, houses, cage: Some(number), ..Evidence::default() };
                report.strike(places - cage.cells, digits, evidence)?;
            }
        }
    }
    GO_ON
}

/// All of a line's places for a digit are in one cage: fillings that do not put it there go.
pub fn claiming(position: &Position, report: &mut Report) -> Flow {
    for (number, cage) in position.open_cages() {
        for line in (cage.cells & position.empty()).lines() {
            for digit in position.puzzle.digits() {
                let cells = line.cells() & position.places(digit);
                if !cells.is_empty() && cells.is_within(cage.cells) {
                    let (part, digits) = (cage.part_in(cells), Digits::of(digit));
                    let evidence =
                        Evidence { cells, digits, houses: Houses::of(line), ..Evidence::default() };
                    report.narrow(number, &|filling| (filling & part).digits().contains(digit), evidence)?;
                }
            }
        }
    }
    GO_ON
}
