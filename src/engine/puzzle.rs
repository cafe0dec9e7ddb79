//! A puzzle, as it is set.

use alloc::vec::Vec;

use super::{Cage, Cells, Digits, Geometry, Grid};

/// Which game a puzzle is of. The engine only carries it; `games` knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Game(&'static str);

impl Game {
    pub const fn new(id: &'static str) -> Self {
        Self(id)
    }

    /// Its name in URLs, file names and JSON.
    pub const fn id(self) -> &'static str {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub game: Game,
    pub geometry: Geometry,
    pub givens: Grid,
    /// None, or enough to cover the grid, in the reading order of their first cells.
    pub cages: Vec<Cage>,
}

impl Puzzle {
    pub fn size(&self) -> usize {
        self.geometry.size
    }

    pub fn cells(&self) -> Cells {
        Cells::square(self.size())
    }

    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }
}
