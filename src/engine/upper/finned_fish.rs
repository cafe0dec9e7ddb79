//! A fish but for some extra places, its fins, in one box.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digit, Digits, Evidence, Fact, House, HouseKind, Houses, Position, Role};

/// Either a fin has the digit or the fish holds, so the fish strikes only cells that see every fin.
pub fn find(size: usize, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    for kind in HouseKind::LINES {
        for digit in position.puzzle.digits() {
            let lines = geometry.lines_through(position.places(digit)) & kind.first(9);
            for base in lines.subsets().filter(|base| base.len() == size) {
                let places = position.places(digit) & geometry.cells_in(base);
                let fish = Fish { position, digit, base, places, crossing: kind.crossing() };
                // One of the three lines through the fins' box must be a cover, for it to strike anything.
                if fish.covering(places).len() <= size + 2 {
                    geometry.boxes().iter().try_for_each(|fin_box| fish.with_fins_in(fin_box, report))?;
                }
            }
        }
    }
    GO_ON
}

struct Fish<'a> {
    position: &'a Position<'a>,
    digit: Digit,
    base: Houses,
    places: Cells,
    crossing: HouseKind,
}

impl Fish<'_> {
    fn covering(&self, cells: Cells) -> Houses {
        cells.iter().map(|cell| self.position.geometry().house_of(cell, self.crossing)).collect()
    }

    fn with_fins_in(&self, fin_box: House, report: &mut Report) -> Flow {
        let (geometry, digits) = (self.position.geometry(), Digits::of(self.digit));
        let in_box = geometry.cells_of(fin_box);
        if !in_box.meets(self.places) {
            return GO_ON;
        }
        let all = self.covering(self.places);
        let only_in_box = all - self.covering(self.places - in_box);
        for cover in only_in_box.subsets().map(|fin_lines| all - fin_lines) {
            let body = self.places & geometry.cells_in(cover);
            if cover.len() != self.base.len() || !self.base.is_within(geometry.lines_through(body)) {
                continue;
            }
            let explain = || {
                Evidence::of(body, digits)
                    .marking(Role::Fin, self.places - body, digits)
                    .in_houses(self.base)
                    .covered_by(cover)
                    .naming("fin_box", Fact::Houses(Houses::of(fin_box)))
            };
            report.strike((geometry.cells_in(cover) & in_box) - self.places, digits, &explain)?;
        }
        GO_ON
    }
}
