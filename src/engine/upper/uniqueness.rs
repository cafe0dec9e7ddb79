//! Rungs that steer clear of a second solution. They hold only in a puzzle known to have just one.

use alloc::vec::Vec;

use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Cell, Cells, Digit, Digits, Evidence, Fact, Houses, Position, Role};

/// Four empty cells in two rows, two columns and two boxes. If they ended with just the digits of
/// `pair`, those could swap.
#[derive(Clone, Copy)]
struct Rectangle<'a> {
    position: &'a Position<'a>,
    corners: Cells,
    pair: Digits,
    /// The corners that have some other candidate.
    loaded: Cells,
}

fn rectangles<'a>(position: &'a Position) -> Vec<Rectangle<'a>> {
    let geometry = position.geometry();
    let pairs = position.with_candidates(2);
    let mut found = Vec::new();
    for anchor in pairs {
        let pair = position.candidates(anchor);
        let holders = pair.iter().fold(position.empty(), |rest, digit| rest & position.places(digit));
        for opposite in out_of_line_with(anchor, holders) {
            let beside = Cell::new(anchor.row(), opposite.column());
            let above_or_below = Cell::new(opposite.row(), anchor.column());
            let corners = Cells::from_iter([anchor, beside, above_or_below, opposite]);
            if !corners.is_within(holders) {
                continue;
            }
            let loaded = corners - pairs;
            let boxes = geometry.boxes().iter().filter(|&house| geometry.cells_of(house).meets(corners));
            let is_first_visit = (corners & pairs).first() == Some(anchor);
            if is_first_visit && !loaded.is_empty() && boxes.count() == 2 {
                found.push(Rectangle { position, corners, pair, loaded });
            }
        }
    }
    found
}

/// Those of `cells` that share neither a row nor a column with `corner`.
fn out_of_line_with(corner: Cell, cells: Cells) -> impl Iterator<Item = Cell> {
    cells.iter().filter(move |cell| cell.row() != corner.row() && cell.column() != corner.column())
}

/// Types 1 to 6, each with its own sentence.
pub fn rectangle(position: &Position, report: &mut Report) -> Flow {
    let types = [
        Rectangle::one_loaded_corner,
        Rectangle::one_extra_digit,
        Rectangle::confined_beside,
        Rectangle::confined_across,
        Rectangle::extras_in_a_subset,
    ];
    let rectangles = rectangles(position);
    for find in types {
        for &rectangle in &rectangles {
            find(rectangle, report)?;
        }
    }
    GO_ON
}

/// One corner is {x,y}, and in the opposite corner's row and column x lies only in the rectangle: y
/// leaves that opposite corner.
pub fn hidden_rectangle(position: &Position, report: &mut Report) -> Flow {
    for rectangle in rectangles(position) {
        for corner in rectangle.corners - rectangle.loaded {
            let opposite: Cells = out_of_line_with(corner, rectangle.corners).collect();
            let lines = position.geometry().lines_through(opposite);
            for x in rectangle.confined_to(lines) {
                let parts = Parts {
                    plain: Cells::of(corner),
                    loaded: opposite,
                    confined: Digits::of(x),
                    ..Parts::default()
                };
                let explain = || rectangle.evidence(parts).in_houses(lines);
                report.strike(opposite, rectangle.pair.without(x), &explain)?;
            }
        }
    }
    GO_ON
}

/// What a rectangle's sentence names.
#[derive(Clone, Copy, Default)]
struct Parts {
    plain: Cells,
    loaded: Cells,
    extra: Digits,
    confined: Digits,
    partners: Cells,
}

impl Rectangle<'_> {
    fn extra(self) -> Digits {
        self.position.candidates_in(self.loaded) - self.pair
    }

    fn parts(self) -> Parts {
        Parts { plain: self.corners - self.loaded, loaded: self.loaded, ..Parts::default() }
    }

    /// The houses of the loaded corners, if they are the two ends of one side.
    fn houses_of_side(self) -> Houses {
        if self.loaded.len() == 2 {
            self.position.geometry().houses_holding(self.loaded)
        } else {
            Houses::NONE
        }
    }

    /// Those of the pair that these houses have only in the rectangle.
    fn confined_to(self, houses: Houses) -> Digits {
        let elsewhere = self.position.geometry().cells_in(houses) - self.corners;
        let is_confined = |&digit: &Digit| !self.position.places(digit).meets(elsewhere);
        self.pair.iter().filter(is_confined).collect()
    }

    /// Type 1.
    fn one_loaded_corner(self, report: &mut Report) -> Flow {
        if self.loaded.len() > 1 {
            return GO_ON;
        }
        report.strike(self.loaded, self.pair, &|| self.evidence(self.parts()))
    }

    /// Type 2, or type 5 if the loaded corners are not on one side.
    fn one_extra_digit(self, report: &mut Report) -> Flow {
        if self.loaded.len() == 1 {
            return GO_ON;
        }
        let Some(digit) = self.extra().only() else { return GO_ON };
        let sentence = if self.houses_of_side().is_empty() { "type_5_sentence" } else { "type_2_sentence" };
        let explain = || self.evidence(Parts { extra: self.extra(), ..self.parts() }).told_by(sentence);
        report.strike(self.position.places_seeing(self.loaded, digit), self.extra(), &explain)
    }

    /// Type 3: the extra digits act as one cell, which completes a naked subset.
    fn extras_in_a_subset(self, report: &mut Report) -> Flow {
        let position = self.position;
        for house in self.houses_of_side() {
            let others = (position.geometry().cells_of(house) & position.empty()) - self.loaded;
            let eligible: Cells =
                others.iter().filter(|&cell| !position.candidates(cell).meets(self.pair)).collect();
            for partners in eligible.subsets() {
                let digits = position.candidates_in(partners) | self.extra();
                if digits.len() == partners.len() + 1 {
                    let parts = Parts { extra: self.extra(), partners, ..self.parts() };
                    let explain =
                        || self.evidence(parts).in_houses(Houses::of(house)).told_by("type_3_sentence");
                    report.strike(others - partners, digits, &explain)?;
                }
            }
        }
        GO_ON
    }

    /// Type 4: one loaded corner has x, so neither can have y.
    fn confined_beside(self, report: &mut Report) -> Flow {
        for house in self.houses_of_side().iter().map(Houses::of) {
            for x in self.confined_to(house) {
                let parts = Parts { confined: Digits::of(x), ..self.parts() };
                let explain = || self.evidence(parts).in_houses(house).told_by("type_4_sentence");
                report.strike(self.loaded, self.pair.without(x), &explain)?;
            }
        }
        GO_ON
    }

    /// Type 6: x takes one diagonal, and it cannot be the loaded one.
    fn confined_across(self, report: &mut Report) -> Flow {
        if self.loaded.len() != 2 || !self.houses_of_side().is_empty() {
            return GO_ON;
        }
        let lines = self.position.geometry().lines_through(self.corners);
        for confined in self.confined_to(lines).iter().map(Digits::of) {
            let parts = Parts { confined, ..self.parts() };
            let explain = || self.evidence(parts).in_houses(lines).told_by("type_6_sentence");
            report.strike(self.loaded, confined, &explain)?;
        }
        GO_ON
    }

    fn evidence(self, parts: Parts) -> Evidence {
        let subset = self.position.candidates_in(parts.partners) | parts.extra;
        Evidence::default()
            .marking(Role::Base, self.corners, self.pair)
            .marking(Role::SecondSet, parts.loaded, parts.extra)
            .marking(Role::ThirdSet, parts.partners, subset)
            .naming("corners", Fact::Cells(self.corners))
            .naming("pair", Fact::Digits(self.pair))
            .naming("plain", Fact::Cells(parts.plain))
            .naming("loaded", Fact::Cells(parts.loaded))
            .naming("any_loaded", Fact::AnyCell(parts.loaded))
            .naming("extra", Fact::Choice(parts.extra))
            .naming("confined", Fact::Digits(parts.confined))
            .naming("partners", Fact::Cells(parts.partners))
            .naming("subset", Fact::Digits(subset))
    }
}

/// But for one candidate, every cell would have two and every digit two places in each house. Such a
/// grid never has just one solution, so that candidate is true.
pub fn bug_plus_one(position: &Position, report: &mut Report) -> Flow {
    let Some(cell) = (position.empty() - position.with_candidates(2)).only() else { return GO_ON };
    if position.candidates(cell).len() != 3 {
        return GO_ON;
    }
    let geometry = position.geometry();
    for extra in position.candidates(cell) {
        let is_paired = |digit: Digit| {
            let places = position.places(digit);
            let places = if digit == extra { places.without(cell) } else { places };
            geometry.houses().iter().all(|house| matches!((geometry.cells_of(house) & places).len(), 0 | 2))
        };
        if position.puzzle.digits().iter().all(is_paired) {
            let houses = geometry.houses_holding(Cells::of(cell));
            report.place(cell, extra, Evidence::default().in_houses(houses))?;
        }
    }
    GO_ON
}
