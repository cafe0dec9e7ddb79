//! A puzzle's markings in black and its tints, within the printers' limits.

use super::face::Style;
use super::fonts::Fonts;
use super::sheet::{CAPITAL_HEIGHT, Element, Point, Segment};
use super::standards::{PALEST_TINT, SMALLEST_TYPE, THINNEST_LINE};
use crate::shapes::markings::{CELL, Figure, Move, Paint, Path};

/// A text may grow by this much to reach the printers' limit, and still fit the shape round it.
const MOST_GROWTH: f32 = 1.1;
/// A tint is printed as dots, which would break up a line narrower than this. In thousandths of a cell.
const NARROWEST_TINTED_LINE: i32 = 60;
/// A digit is hard to read on a line of this blackness, or more.
const DARK: u8 = 40;

/// Where a grid lies on its sheet.
#[derive(Clone, Copy)]
pub(super) struct Placing {
    /// Of its first cell.
    pub corner: Point,
    /// A cell's side.
    pub cell: f32,
}

impl Placing {
    pub fn element(self, fonts: &Fonts, (paint, figure): &(Paint, Figure)) -> Element {
        let blackness = if paint.blackness() < PALEST_TINT { 0 } else { paint.blackness() };
        match figure {
            Figure::Fill(path) => Element::Figure { path: self.path(path), weight: None, blackness },
            Figure::Stroke { width, path } => Element::Figure {
                path: self.path(path),
                weight: Some(length(*width, self.cell).max(THINNEST_LINE)),
                blackness: if *width < NARROWEST_TINTED_LINE && blackness > 0 { 100 } else { blackness },
            },
            Figure::Text { size, place, text } => {
                let line = fonts.shaped(Style::BoldFigures, text);
                let (x, y) = self.point(*place);
                let drawn = length(*size, self.cell);
                let size = type_size(*size, self.cell);
                let start = (x - line.width * size / 2.0, y + (size - drawn) * CAPITAL_HEIGHT / 2.0);
                match blackness {
                    0 => Element::WhiteText { line, size, start, rim: None },
                    _ => Element::Text { line, size, start },
                }
            }
        }
    }

    fn path(self, path: &Path) -> Vec<Segment> {
        let placed = |step: &Move| match *step {
            Move::Jump(to) => Segment::Jump(self.point(to)),
            Move::Line(to) => Segment::Line(self.point(to)),
            Move::Curve(points) => Segment::Curve(points.map(|point| self.point(point))),
        };
        path.0.iter().map(placed).collect()
    }

    fn point(self, (x, y): (i32, i32)) -> Point {
        (self.corner.0 + length(x, self.cell), self.corner.1 + length(y, self.cell))
    }
}

/// In cells with this side. It is infinite if they have no text.
pub(super) fn smallest_type(figures: &[(Paint, Figure)], cell: f32) -> f32 {
    let sizes = figures.iter().filter_map(|(_, figure)| match figure {
        Figure::Text { size, .. } => Some(type_size(*size, cell)),
        _ => None,
    });
    sizes.fold(f32::INFINITY, f32::min)
}

/// Whether it is a dark line that may run behind a digit.
pub(super) fn obscures_digits((paint, figure): &(Paint, Figure)) -> bool {
    !paint.is_raised() && paint.blackness() >= DARK && matches!(figure, Figure::Stroke { .. })
}

fn type_size(size: i32, cell: f32) -> f32 {
    let drawn = length(size, cell);
    SMALLEST_TYPE.clamp(drawn, drawn * MOST_GROWTH)
}

fn length(thousandths: i32, cell: f32) -> f32 {
    thousandths as f32 * cell / CELL as f32
}
