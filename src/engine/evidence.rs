//! Why a step holds: what its picture marks, and what its sentence can name.

use alloc::vec::Vec;

use super::cages::{Filling, Total};
use super::{Cell, Cells, Digit, Digits, Houses};

/// The part that some cells play in a step. A name in the sentence has the role of its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "each ladder's rungs use some of the roles")]
pub enum Role {
    /// Where to look: the houses and the cage that a pattern is found in.
    Area,
    /// The cells that already hold the digit to be placed.
    Twin,
    /// The pattern itself.
    Base,
    Cover,
    Fin,
    Pivot,
    FirstSet,
    SecondSet,
    True,
    False,
}

impl Role {
    /// Its class in the stylesheets, for the page's board, a lesson's picture and a sentence alike.
    pub fn tint(self) -> &'static str {
        match self {
            Self::Area => "house",
            Self::Twin => "twin",
            Self::Base | Self::Pivot | Self::FirstSet | Self::True => "pattern",
            Self::Cover | Self::SecondSet => "second",
            Self::Fin => "fin",
            Self::False => "struck",
        }
    }
}

/// Some cells, and those of their candidates that matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub role: Role,
    pub cells: Cells,
    pub digits: Digits,
}

/// Of two strongly linked candidates, one must be true. Of two weakly linked ones, one must be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Link {
    pub from: (Cell, Digit),
    pub to: (Cell, Digit),
    pub is_strong: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Evidence {
    /// Where two overlap, the later one shows.
    pub marks: Vec<Mark>,
    /// In the order in which they are read.
    pub links: Vec<Link>,
    /// The houses that the pattern is found in.
    pub houses: Houses,
    /// The houses that it strikes from, where those are others.
    pub cover: Houses,
    pub cage: Option<usize>,
    /// The cage that `cage` clashes with.
    pub rival: Option<usize>,
    pub total: Option<Total>,
    /// The fillings of `cage` that remain, where the rung drops some.
    pub kept: Vec<Filling>,
}

impl Evidence {
    /// A pattern of these digits in these cells.
    pub fn of(cells: Cells, digits: Digits) -> Self {
        Self::default().marking(Role::Base, cells, digits)
    }

    pub fn marking(mut self, role: Role, cells: Cells, digits: Digits) -> Self {
        self.marks.push(Mark { role, cells, digits });
        self
    }

    pub fn in_houses(self, houses: Houses) -> Self {
        Self { houses, ..self }
    }

    pub fn covered_by(self, cover: Houses) -> Self {
        Self { cover, ..self }
    }

    pub fn in_cage(self, number: usize) -> Self {
        Self { cage: Some(number), ..self }
    }

    /// All the cells of the pattern.
    pub fn cells(&self) -> Cells {
        self.marks.iter().map(|mark| mark.cells).collect()
    }

    /// All the digits that the pattern is about.
    pub fn digits(&self) -> Digits {
        self.marks.iter().map(|mark| mark.digits).collect()
    }

    pub fn cells_as(&self, role: Role) -> Cells {
        self.marks.iter().filter(|mark| mark.role == role).map(|mark| mark.cells).collect()
    }
}
