//! X-wings and swordfish.

use super::step::{Evidence, Flow, GO_ON, Report};
use super::{Digits, HouseKind, Position, locked_sets};

/// A digit's places in `size` lines cover only `size` crossing lines: it leaves the rest of those.
pub fn find(size: usize, position: &Position, report: &mut Report) -> Flow {
    for kind in HouseKind::LINES {
        for digit in position.puzzle.digits() {
            let places = position.places(digit);
            let mut crossings_of_line = [0; 9];
            for cell in places {
                crossings_of_line[cell.house(kind).number()] |= 1 << cell.house(kind.crossing()).number();
            }
            locked_sets::each(size, &crossings_of_line, &mut |lines, crossings| {
                let (houses, cover) = (kind.numbered(lines), kind.crossing().numbered(crossings));
                let (cells, digits) = (places & houses.cells(), Digits::of(digit));
                let evidence = Evidence { cells, digits, houses, cover, ..Evidence::default() };
                report.strike(cover.cells() - cells, digits, evidence)
            })?;
        }
    }
    GO_ON
}
