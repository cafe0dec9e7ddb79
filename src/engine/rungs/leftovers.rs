//! The law of leftovers. Some lines hold the same digits as that many regions do, so the cells that are
//! only in the lines hold the same digits as those that are only in the regions.

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cells, Digits, Evidence, Fact, HouseKind, Houses, Position, Role};

/// On each side. More would be hard to keep in view.
const MOST_CELLS: usize = 5;

pub fn find(position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    let size = geometry.size;
    for count in 1..size {
        for kind in HouseKind::LINES {
            for first in 0..=size - count {
                let lines = kind.numbered(((1 << count) - 1) << first);
                let band = geometry.cells_in(lines) & position.puzzle.cells();
                let is_mostly_inside = |&region: &_| 2 * (geometry.cells_of(region) & band).len() > size;
                let regions: Houses = geometry.boxes().iter().filter(is_mostly_inside).collect();
                let inside = band - geometry.cells_in(regions);
                let outside = geometry.cells_in(regions) - band;
                if regions.len() == count && (1..=MOST_CELLS).contains(&inside.len()) {
                    let leftovers = Leftovers { lines, regions, inside, outside };
                    leftovers.compare(inside, outside, position, report)?;
                    leftovers.compare(outside, inside, position, report)?;
                }
            }
        }
    }
    GO_ON
}

struct Leftovers {
    lines: Houses,
    regions: Houses,
    /// In the lines, but in none of the regions.
    inside: Cells,
    outside: Cells,
}

impl Leftovers {
    /// Strikes from `own` by what `other` has.
    fn compare(&self, own: Cells, other: Cells, position: &Position, report: &mut Report) -> Flow {
        let placed_in =
            |cells: Cells| cells.iter().filter_map(|cell| position.grid()[cell]).collect::<Digits>();
        let lacking = position.candidates_in(own) - position.candidates_in(other) - placed_in(other);
        report.strike(own, lacking, &|| self.evidence(other, lacking))?;
        for digit in placed_in(other) - placed_in(own) {
            if let Some(cell) = (position.places(digit) & own).only() {
                let explain = || self.evidence(other, Digits::of(digit)).told_by("locked_sentence");
                report.strike(Cells::of(cell), position.candidates(cell).without(digit), &explain)?;
            }
        }
        GO_ON
    }

    fn evidence(&self, other: Cells, digits: Digits) -> Evidence {
        Evidence { constrained: self.inside | self.outside, region: self.lines, ..Evidence::default() }
            .marking(Role::FirstSet, self.inside, digits)
            .marking(Role::SecondSet, self.outside, digits)
            .naming("lines", Fact::Houses(self.lines))
            .naming("regions", Fact::Houses(self.regions))
            .naming("inside", Fact::Cells(self.inside))
            .naming("outside", Fact::Cells(self.outside))
            .naming("other", Fact::AnyCell(other))
            .naming("any_digit", Fact::Choice(digits))
    }
}
