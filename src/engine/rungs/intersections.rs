//! Pointing and claiming: a digit confined to where a box and a line cross.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Digits, Evidence, HouseKind, Houses, Position};

/// A digit's places in a box share a line: it leaves the rest of the line.
pub fn pointing(position: &Position, report: &mut Report) -> Flow {
    confined(HouseKind::Box, HouseKind::Row, position, report)?;
    confined(HouseKind::Box, HouseKind::Column, position, report)
}

/// A digit's places in a line share a box: it leaves the rest of the box.
pub fn claiming(position: &Position, report: &mut Report) -> Flow {
    confined(HouseKind::Row, HouseKind::Box, position, report)?;
    confined(HouseKind::Column, HouseKind::Box, position, report)
}

/// A digit leaves the cells that see all its places in a house, by whatever rule they see each.
pub fn common_peers(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for house in geometry.houses() {
        if !report.focus.has(geometry.cells_of(house) & position.empty()) {
            continue;
        }
        for digit in position.puzzle.digits() {
            let cells = position.places_in(house, digit);
            if cells.len() > 1 {
                let explain = || Evidence::of(cells, Digits::of(digit)).in_houses(Houses::of(house));
                report.strike(position.places_seeing(cells, digit), Digits::of(digit), &explain)?;
            }
        }
    }
    GO_ON
}

fn confined(base_kind: HouseKind, cover_kind: HouseKind, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for base in base_kind.first(geometry.size) {
        if !report.focus.has(geometry.cells_of(base) & position.empty()) {
            continue;
        }
        for digit in position.puzzle.digits() {
            let cells = geometry.cells_of(base) & position.places(digit);
            let digits = Digits::of(digit);
            let Some(cover) = cells.first().map(|cell| geometry.house_of(cell, cover_kind)) else { continue };
            if cells.is_within(geometry.cells_of(cover)) {
                let explain =
                    || Evidence::of(cells, digits).in_houses(Houses::of(base)).covered_by(Houses::of(cover));
                report.strike(geometry.cells_of(cover) - cells, digits, &explain)?;
            }
        }
    }
    GO_ON
}
