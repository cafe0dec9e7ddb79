//! Puzzles on paper. A layout sets `Sheet`s, which are then written as PDF or SVG.
//!
//! Lengths are in points, from a sheet's upper-left corner.

mod book;
mod booklet;
mod example;
mod face;
mod fonts;
mod gallery;
mod grid;
mod handout;
mod label;
mod markings;
mod own_rules;
mod paper;
mod paragraph;
mod pdf;
mod prose;
mod qr_code;
mod record;
mod shaping;
mod sheet;
mod standards;
mod styled;
mod svg;
mod wording;

pub use book::Book;
pub use booklet::Booklet;
pub use fonts::Fonts;
pub use handout::{Handout, Online};
pub use label::{Credit, Label};
pub use paper::{Paper, grid_width};
pub use pdf::{Lettering, MissingLetter, PRODUCER};
pub use prose::Prose;
pub use record::Record;
use sheet::Sheet;
pub use standards::{Typeset, spine};
pub use wording::{Chosen, Known, Wording};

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
    /// Those of its own rules that no heading states, a sentence each.
    pub rules: Vec<String>,
}
