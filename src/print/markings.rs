//! A puzzle's markings in black and its tints, within the printers' limits.

use std::rc::Rc;

use super::face::Style;
use super::fonts::Fonts;
use super::shaping::ShapedText;
use super::sheet::{CAPITAL_HEIGHT, Element, Point, Segment, Sheet};
use super::standards::{PALEST_TINT, SMALLEST_TYPE, THINNEST_LINE};
use crate::draw::picture::{Picture, Shape};
use crate::shapes::markings::{CELL, Figure, Move, Paint, Path};

/// A text may grow by this much to reach the printers' limit, and still fit the shape round it.
const MOST_GROWTH: f32 = 1.1;
/// A tint is printed as dots, which break up a fine line. So a line of this blackness or more is solid, and a
/// paler one is no narrower than this, in thousandths of a cell.
const SOLID: u8 = 50;
const NARROWEST_TINTED_LINE: i32 = 85;
/// The weight of a white line round something that may lie on a marking, in the same unit.
const RIM: i32 = 90;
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
    pub fn draw(self, sheet: &mut Sheet, fonts: &Fonts, figures: &[(Paint, Figure)]) {
        for (paint, figure) in figures {
            let blackness = if paint.blackness() < PALEST_TINT { 0 } else { paint.blackness() };
            match figure {
                Figure::Fill(path) => {
                    let path = self.path(path);
                    // It would be lost in a shaded cell, which is nearly as dark.
                    if *paint == Paint::Pale {
                        let rim =
                            Element::Figure { path: path.clone(), weight: Some(self.rim()), blackness: 0 };
                        sheet.elements.push(rim);
                    }
                    sheet.elements.push(Element::Figure { path, weight: None, blackness });
                }
                Figure::Stroke { width, path } => {
                    let (width, blackness) = match blackness {
                        0 => (*width, 0),
                        SOLID.. => (*width, 100),
                        tint => (NARROWEST_TINTED_LINE.max(*width), tint),
                    };
                    let weight = Some(length(width, self.cell).max(THINNEST_LINE));
                    sheet.elements.push(Element::Figure { path: self.path(path), weight, blackness });
                }
                Figure::Text { size, place, text } => {
                    let (line, size, start) = self.set(fonts, text, *size, *place);
                    sheet.elements.push(match blackness {
                        0 => Element::WhiteText { line, size, start, rim: None },
                        _ => Element::Text { line, size, start },
                    });
                }
            }
        }
    }

    /// Clears what is drawn so far from round the texts among these figures.
    pub fn clear_for_texts(self, sheet: &mut Sheet, fonts: &Fonts, figures: &[(Paint, Figure)]) {
        for (_, figure) in figures {
            if let Figure::Text { size, place, text } = figure {
                let (line, size, start) = self.set(fonts, text, *size, *place);
                sheet.elements.push(Element::WhiteText { line, size, start, rim: Some(self.rim()) });
            }
        }
    }

    pub fn rim(self) -> f32 {
        length(RIM, self.cell).max(THINNEST_LINE)
    }

    /// With its size and its start. If it grows, it does so about its middle.
    fn set(self, fonts: &Fonts, text: &str, size: i32, place: (i32, i32)) -> (Rc<ShapedText>, f32, Point) {
        let line = fonts.shaped(Style::BoldFigures, text);
        let (x, y) = self.point(place);
        let grown = type_size(size, self.cell);
        let start =
            (x - line.width * grown / 2.0, y + (grown - length(size, self.cell)) * CAPITAL_HEIGHT / 2.0);
        (line, grown, start)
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

/// For a solution, where every line runs behind digits.
pub(super) fn faded(mut picture: Picture) -> Picture {
    for (_, shape) in &mut picture.layers {
        if let Shape::Figures(figures) = shape {
            figures
                .iter_mut()
                .filter(|figure| obscures_digits(figure))
                .for_each(|figure| figure.0 = Paint::Grey);
        }
    }
    picture
}

fn type_size(size: i32, cell: f32) -> f32 {
    let drawn = length(size, cell);
    SMALLEST_TYPE.clamp(drawn, drawn * MOST_GROWTH)
}

fn length(thousandths: i32, cell: f32) -> f32 {
    thousandths as f32 * cell / CELL as f32
}
