//! Sudoku: each digit once in every row, column and 3×3 box.

#[cfg(feature = "cli")]
pub mod generator;
mod ladder;
mod notation;
#[cfg(feature = "cli")]
mod proof;
#[cfg(feature = "cli")]
mod tools;

use alloc::vec::Vec;

use super::{Definition, Rules};
use crate::engine::{Game, Geometry, Grid, Layout, Puzzle};

pub const GAME: Game = Game::new("sudoku");

pub const DEFINITION: Definition = Definition {
    rules: Rules { game: GAME, ladder: &ladder::STANDARD_LADDER, has_cages: false, parse: notation::parse },
    whole_ladder: &ladder::WHOLE_LADDER,
    notation: &notation::Forms,
    #[cfg(feature = "cli")]
    tools: tools::TOOLS,
};

static LAYOUT: Layout = Layout::with_boxes(3, 3);
const GEOMETRY: Geometry = Geometry { size: 9, layout: &LAYOUT };

pub fn puzzle(givens: Grid) -> Puzzle {
    Puzzle { game: GAME, geometry: GEOMETRY, givens, cages: Vec::new() }
}
