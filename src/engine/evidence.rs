//! Why a step holds: what its picture marks, and what its sentence can name.

use alloc::vec::Vec;

use super::cages::{Filling, Total};
use super::{Cell, Cells, Digit, Digits, Fact, Houses, Role};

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

/// One part of an argument: a link of a chain, or something that follows from a supposition.
#[derive(Clone, Debug, Default)]
pub struct Inference {
    /// A key of the wording's `[argument]` section.
    pub key: &'static str,
    pub facts: Vec<(&'static str, Option<Role>, Fact)>,
    /// Earlier ones, counted from 1, and the digits, places or candidates that each has ruled out for this one.
    pub losses: Vec<(usize, Fact)>,
    /// How many suppositions it is inside.
    pub depth: usize,
    /// Its picture.
    pub marks: Vec<Mark>,
    pub links: Vec<Link>,
    pub crossed: Vec<(Cell, Digits)>,
    /// It holds only because these cells have no more of these digits than they do.
    pub reads: (Cells, Digits),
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
    /// The houses whose total it uses, without reading their candidates.
    pub region: Houses,
    pub cage: Option<usize>,
    /// The cage that `cage` clashes with.
    pub rival: Option<usize>,
    /// The cells of the constraints or the leftovers that it rests on.
    pub constrained: Cells,
    pub total: Option<Total>,
    /// The fillings that remain, of `cage` or of the cells that `region` leaves over.
    pub kept: Vec<Filling>,
    /// Which of its rung's sentences fits, if not the usual one.
    pub sentence: Option<&'static str>,
    /// The values of those of its rung's facts that cannot be read off the rest.
    pub named: Vec<(&'static str, Fact)>,
    /// The argument, where one sentence cannot hold it.
    pub argument: Vec<Inference>,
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

    pub fn in_houses(mut self, houses: Houses) -> Self {
        self.houses = houses;
        self
    }

    pub fn covered_by(mut self, cover: Houses) -> Self {
        self.cover = cover;
        self
    }

    pub fn in_cage(mut self, number: usize) -> Self {
        self.cage = Some(number);
        self
    }

    pub fn naming(mut self, name: &'static str, fact: Fact) -> Self {
        self.named.push((name, fact));
        self
    }

    pub fn told_by(self, sentence: &'static str) -> Self {
        Self { sentence: Some(sentence), ..self }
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
