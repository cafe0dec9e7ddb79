//! Puzzles on paper. A layout sets `Sheet`s, which are then written as PDF or SVG.
//!
//! Lengths are in points, from a sheet's upper-left corner.

mod book;
mod booklet;
mod face;
mod fonts;
mod gallery;
mod grid;
mod handout;
mod paper;
mod paragraph;
mod pdf;
mod qr_code;
mod shaping;
mod sheet;
mod standards;
mod svg;
mod wording;

pub use book::{Book, Section};
pub use booklet::Booklet;
pub use fonts::Fonts;
pub use handout::{Handout, Online};
pub use paper::{Paper, grid_width};
pub use pdf::{Lettering, MissingLetter, PRODUCER};
use sheet::Sheet;
pub use standards::Typeset;
pub use wording::{Chosen, Known, Wording};

use std::fmt;

use crate::engine::{Grid, Puzzle};

/// What publishers mean by large print.
const LARGE_TYPE: f32 = 16.0;

/// The choices that every layout shares.
pub struct Press {
    pub fonts: Fonts,
    pub paper: Paper,
    /// Without these, the paper decides.
    pub puzzles_per_page: Option<usize>,
    pub solutions_per_page: Option<usize>,
    /// Lowers what the paper decides, for a page that would otherwise be half empty.
    pub most_per_page: usize,
    pub is_large_print: bool,
}

impl Press {
    fn sheet(&self) -> Sheet {
        Sheet::new(self.paper, self.fonts.language.is_right_to_left())
    }

    fn asked_per_page(&self, part: Part) -> Option<usize> {
        match part {
            Part::Puzzles => self.puzzles_per_page,
            Part::Solutions => self.solutions_per_page,
        }
    }

    fn type_size(&self, usual: f32) -> f32 {
        if self.is_large_print { usual.max(LARGE_TYPE) } else { usual }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Puzzles,
    Solutions,
}

pub struct Printed {
    pub label: Label,
    pub puzzle: Puzzle,
    pub solution: Grid,
}

pub struct Label {
    pub number: Option<usize>,
    /// The game and level.
    pub name: String,
    /// Says that it is the daily of some date, or for practice. It may be empty.
    pub kind: String,
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let number = self.number.map(|number| number.to_string()).unwrap_or_default();
        let parts = [self.name.as_str(), &self.kind, &number];
        formatter.write_str(&Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(" · "))
    }
}
