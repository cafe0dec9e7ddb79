//! What rules draw on a grid: fills, strokes and short texts, each in a paint. Lengths are in thousandths of
//! a cell, from the grid's upper-left corner.

mod path;
mod svg;

use alloc::string::String;
use alloc::vec::Vec;

pub use path::{Move, Path, middle, towards};
pub use svg::svg_of;

use super::Point;
pub use crate::engine::numeral;

/// The side of a cell.
pub const CELL: i32 = super::links::CELL;
/// As a percentage of a text's size.
const HALF_A_CAPITAL: i32 = 36;

/// From the bottom layer up. A screen gives each a colour, and paper only its `blackness`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Paint {
    Shade,
    Sand,
    Pale,
    Grey,
    Violet,
    Lilac,
    Slate,
    Blue,
    Green,
    Pencil,
    Paper,
    /// This and `Black` stay so in a dark theme, where paper and ink change places.
    White,
    Black,
    Ink,
    OnWhite,
    OnBlack,
}

impl Paint {
    /// Whether it covers the grid's lines. The others lie under them.
    pub fn is_raised(self) -> bool {
        self >= Self::Paper
    }

    /// As a percentage. Every paint is opaque on paper.
    pub fn blackness(self) -> u8 {
        match self {
            Self::Paper | Self::White | Self::OnBlack => 0,
            Self::Lilac => 5,
            Self::Shade | Self::Sand => 12,
            Self::Pale => 19,
            Self::Grey => 27,
            Self::Slate | Self::Blue | Self::Green => 40,
            Self::Violet => 50,
            Self::Pencil => 62,
            Self::Black | Self::Ink | Self::OnWhite => 100,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// By the nonzero rule.
    Fill(Path),
    /// With round ends and corners.
    Stroke { width: i32, path: Path },
    /// Bold figures and capitals, placed by the middle of their baseline.
    Text { size: i32, place: Point, text: String },
}

/// Room outside the grid. It is the same both ways, so that the whole stays square.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Margins {
    /// Above the grid, and to its left.
    pub before: i32,
    /// Below it, and to its right.
    pub after: i32,
}

/// How far a cell's notes keep from its edges, to be clear of what is drawn there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clearance {
    /// At the sides and the top.
    pub around: i32,
    pub below: i32,
}

impl Clearance {
    pub const USUAL: Self = Self::of(40);

    pub const fn of(all_round: i32) -> Self {
        Self { around: all_round, below: all_round }
    }

    pub fn with(self, other: Self) -> Self {
        Self { around: self.around.max(other.around), below: self.below.max(other.below) }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    /// From the bottom up.
    pub figures: Vec<(Paint, Figure)>,
    pub margins: Margins,
}

impl Drawing {
    pub fn fill(&mut self, paint: Paint, path: Path) {
        self.add(paint, Figure::Fill(path));
    }

    pub fn stroke(&mut self, paint: Paint, width: i32, path: Path) {
        self.add(paint, Figure::Stroke { width, path });
    }

    pub fn write(&mut self, paint: Paint, size: i32, (x, y): Point, text: &str) {
        let place = (x, y + size * HALF_A_CAPITAL / 100);
        self.add(paint, Figure::Text { size, place, text: text.into() });
    }

    /// A disc with an edge of ink.
    pub fn badge(&mut self, paint: Paint, centre: Point, radius: i32) {
        self.fill(paint, Path::circle(centre, radius));
        self.stroke(Paint::Ink, 28, Path::circle(centre, radius));
    }

    /// A clue beyond the edge of a grid of `size` cells, with the margin that it needs.
    pub fn write_outside(&mut self, (x, y): Point, text: &str, size: usize) {
        const TYPE_SIZE: i32 = 400;
        const REACH: i32 = 290;
        self.write(Paint::Ink, TYPE_SIZE, (x, y), text);
        self.margins.before = self.margins.before.max(REACH - x.min(y));
        self.margins.after = self.margins.after.max(x.max(y) + REACH - size as i32 * CELL);
    }

    /// The figures that lie under the grid's lines, and those that cover them.
    pub fn layers(&self) -> [&[(Paint, Figure)]; 2] {
        self.figures.split_at(self.figures.partition_point(|(paint, _)| !paint.is_raised())).into()
    }

    fn add(&mut self, paint: Paint, figure: Figure) {
        let place = self.figures.partition_point(|(known, _)| *known <= paint);
        self.figures.insert(place, (paint, figure));
    }
}
