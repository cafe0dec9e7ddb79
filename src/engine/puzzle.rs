//! A puzzle, as it is set.

use alloc::vec::Vec;

use super::{Cage, Cell, Cells, Digits, Geometry, Grid};

/// Which game a puzzle is of. The engine only carries it; `games` knows what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    /// None, or enough to cover the grid, in the reading order of their first cells. Only a draft, or a
    /// puzzle under diagnosis, has cells in no cage.
    pub cages: Vec<Cage>,
    /// For each cell, the others of its cage. Empty unless some cage forbids repeats.
    cage_mates: Vec<Cells>,
}

impl Puzzle {
    pub fn new(game: Game, geometry: Geometry, givens: Grid, cages: Vec<Cage>) -> Self {
        let mut cage_mates = Vec::new();
        for cage in cages.iter().filter(|cage| cage.forbids_repeats) {
            cage_mates.resize(81, Cells::NONE);
            cage.cells.iter().for_each(|cell| cage_mates[cell.index()] = cage.cells.without(cell));
        }
        Self { game, geometry, givens, cages, cage_mates }
    }

    /// The cells that may not repeat this cell's digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        self.geometry.peers(cell) | self.cage_mates.get(cell.index()).copied().unwrap_or_default()
    }

    pub fn size(&self) -> usize {
        self.geometry.size
    }

    pub fn cells(&self) -> Cells {
        Cells::square(self.size())
    }

    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size())
    }

    /// The cages that have any of these cells, with their numbers.
    pub fn cages_meeting(&self, cells: Cells) -> impl Iterator<Item = (usize, &Cage)> {
        self.cages.iter().enumerate().filter(move |(_, cage)| cage.cells.meets(cells))
    }

    /// All the cells of those cages.
    pub fn cages_around(&self, cells: Cells) -> Cells {
        self.cages_meeting(cells).map(|(_, cage)| cage.cells).collect()
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.is_empty()
    }
}
