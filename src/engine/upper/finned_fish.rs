//! A fish but for some extra places, its fins, in one box.

use alloc::vec::Vec;

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{
    Cells, Digit, Digits, Evidence, Fact, Geometry, House, HouseKind, Houses, Position, Role,
};

/// Either a fin has the digit or the fish holds, so the fish strikes only cells that see every fin.
pub fn find(size: usize, position: &Position, report: &mut Report) -> Flow {
    let geometry = position.geometry();
    let lines_of = |house| (house, geometry.lines_through(geometry.cells_of(house)));
    let boxes: Vec<(House, Houses)> = geometry.boxes().iter().map(lines_of).collect();
    for kind in HouseKind::LINES {
        let mut crossings = Crossings { kind, table: [Houses::NONE; 512] };
        for digit in position.puzzle.digits() {
            let lines = crossings.fill(position.places(digit), geometry);
            for base in lines.subsets() {
                let crossed = crossings.of(base);
                // One of the three lines through the fins' box must be a cover, for it to strike anything.
                if base.len() != size || !(size + 1..=size + 2).contains(&crossed.len()) {
                    continue;
                }
                let fish = Fish { position, digit, base, crossed };
                for &(fin_box, through_box) in &boxes {
                    let only_in_box = (crossed & through_box) - crossings.of(base - through_box);
                    let with_targets = crossed & through_box & crossings.of((lines - base) & through_box);
                    if !only_in_box.is_empty() && !with_targets.is_empty() {
                        fish.with_fins_in(fin_box, only_in_box, report)?;
                    }
                }
            }
        }
    }
    GO_ON
}

/// For each set of lines of one kind, the lines that cross them at one of a digit's places.
struct Crossings {
    kind: HouseKind,
    table: [Houses; 512],
}

impl Crossings {
    /// Returns the lines that have a place. Only sets of those are filled in.
    fn fill(&mut self, places: Cells, geometry: Geometry) -> Houses {
        let mut lines = Houses::NONE;
        let mut of_line = [Houses::NONE; 9];
        for cell in places {
            let line = geometry.house_of(cell, self.kind);
            lines |= Houses::of(line);
            of_line[line.number()] |= Houses::of(geometry.house_of(cell, self.kind.crossing()));
        }
        let mut earlier = Houses::NONE;
        for line in lines {
            for some in core::iter::once(Houses::NONE).chain(earlier.subsets()) {
                self.table[self.slot(some.with(line))] = self.of(some) | of_line[line.number()];
            }
            earlier |= Houses::of(line);
        }
        lines
    }

    fn of(&self, lines: Houses) -> Houses {
        self.table[self.slot(lines)]
    }

    fn slot(&self, lines: Houses) -> usize {
        lines.bits() as usize >> House::new(self.kind, 0).index()
    }
}

struct Fish<'a> {
    position: &'a Position<'a>,
    digit: Digit,
    base: Houses,
    /// The lines that cross the base at one of the digit's places.
    crossed: Houses,
}

impl Fish<'_> {
    /// `only_in_box` are those of the crossing lines that could be left to the fins.
    fn with_fins_in(&self, fin_box: House, only_in_box: Houses, report: &mut Report) -> Flow {
        let geometry = self.position.geometry();
        let digits = Digits::of(self.digit);
        let covers = only_in_box.subsets().map(|fin_lines| self.crossed - fin_lines);
        for cover in covers.filter(|cover| cover.len() == self.base.len()) {
            let places = self.position.places(self.digit) & geometry.cells_in(self.base);
            let body = places & geometry.cells_in(cover);
            let targets = self.position.places_in(fin_box, self.digit) & (geometry.cells_in(cover) - body);
            if targets.is_empty() || !self.base.is_within(geometry.lines_through(body)) {
                continue;
            }
            let explain = || {
                Evidence::of(body, digits)
                    .marking(Role::Fin, places - body, digits)
                    .in_houses(self.base)
                    .covered_by(cover)
                    .naming("fin_box", Fact::Houses(Houses::of(fin_box)))
            };
            report.strike(targets, digits, &explain)?;
        }
        GO_ON
    }
}
