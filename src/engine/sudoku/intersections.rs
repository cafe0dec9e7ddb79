//! Pointing and claiming: a digit confined to where a box and a line cross.

use crate::engine::step::{Evidence, Flow, GO_ON, Report};
use crate::engine::{Digits, HouseKind, Houses, Position};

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

fn confined(base_kind: HouseKind, cover_kind: HouseKind, position: &Position, report: &mut Report) -> Flow {
    for base in base_kind.first(9) {
        for digit in position.puzzle.digits() {
            let cells = base.cells() & position.places(digit);
            let Some(cover) = cells.first().map(|cell| cell.house(cover_kind)) else { continue };
            let rest = (cover.cells() & position.places(digit)) - cells;
            if cells.is_within(cover.cells()) && !rest.is_empty() {
                let (digits, houses, cover) = (Digits::of(digit), Houses::of(base), Houses::of(cover));
                report.strike(
                    rest,
                    digits,
                    Evidence { cells, digits, houses, cover, ..Evidence::default() },
                )?;
            }
        }
    }
    GO_ON
}
