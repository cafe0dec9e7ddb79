//! A puzzle of either game, as it is set.

use alloc::vec::Vec;

use super::{Cage, Cell, Cells, Digit, Digits, Grid, HouseKind, Houses};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum, serde::Serialize), serde(rename_all = "lowercase"))]
pub enum Game {
    Sudoku,
    Calcudoku,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Sudoku, Self::Calcudoku];

    /// Its name in URLs, file names and JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Sudoku => "sudoku",
            Self::Calcudoku => "calcudoku",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub game: Game,
    pub size: usize,
    pub givens: Grid,
    /// In the reading order of their first cells. Sudoku has none.
    pub cages: Vec<Cage>,
}

impl Puzzle {
    pub fn sudoku(givens: Grid) -> Self {
        Self { game: Game::Sudoku, size: 9, givens, cages: Vec::new() }
    }

    /// `cages` cover the grid, in the reading order of their first cells.
    pub fn calcudoku(size: usize, cages: Vec<Cage>) -> Self {
        let given = |cage: &Cage| Some((cage.cells.only()?, Digit::new(cage.target)?));
        Self { game: Game::Calcudoku, size, givens: cages.iter().filter_map(given).collect(), cages }
    }

    pub fn cells(&self) -> Cells {
        Cells::square(self.size)
    }

    pub fn digits(&self) -> Digits {
        Digits::up_to(self.size)
    }

    pub fn houses(&self) -> Houses {
        let boxes = if self.game == Game::Sudoku { 9 } else { 0 };
        HouseKind::Box.first(boxes) | HouseKind::Row.first(self.size) | HouseKind::Column.first(self.size)
    }

    /// The cells that may not repeat this cell's digit.
    pub fn peers(&self, cell: Cell) -> Cells {
        match self.game {
            Game::Sudoku => cell.sudoku_peers(),
            Game::Calcudoku => cell.line_peers(),
        }
    }
}
