//! X-wings and swordfish.

use super::locked_sets;
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Digits, Evidence, HouseKind, Position};

/// A digit's places in `size` lines cover only `size` crossing lines: it leaves the rest of those.
pub fn find(size: usize, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for &kind in &HouseKind::LINES {
        for digit in position.puzzle.digits() {
            let places = position.places(digit);
            let mut crossings_of_line = [0; 9];
            for cell in places {
                let line = geometry.house_of(cell, kind);
                crossings_of_line[line.number()] |= 1 << geometry.house_of(cell, kind.crossing()).number();
            }
            locked_sets::each(size, &crossings_of_line, &mut |lines, crossings| {
                let houses = kind.numbered(lines);
                let cover = kind.crossing().numbered(crossings);
                let cells = places & geometry.cells_in(houses);
                let digits = Digits::of(digit);
                let explain = || Evidence::of(cells, digits).in_houses(houses).covered_by(cover);
                report.strike(geometry.cells_in(cover) - cells, digits, &explain)
            })?;
        }
    }
    GO_ON
}
