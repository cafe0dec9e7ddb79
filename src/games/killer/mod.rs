//! Killer Sudoku: a Sudoku whose cages each add up to their sum, with no digit twice.

pub mod generator;
mod ladder;
mod levels;
mod notation;
mod proof;
#[cfg(not(target_arch = "wasm32"))]
mod publishing;

use alloc::vec::Vec;

use super::{Definition, Drafting};
use crate::engine::{Cage, Game, Geometry, Grid, Puzzle};

pub const GAME: Game = Game::new("killer");

pub const DEFINITION: Definition = Definition {
    game: GAME,
    has_cages: true,
    has_rules: false,
    standard_ladder: &ladder::STANDARD_LADDER,
    whole_ladder: &ladder::WHOLE_LADDER,
    parse: notation::parse,
    write: notation::write,
    notation: &notation::Forms,
    is_exported: true,
    drafting: &DRAFTING,
    look: None,
    second_proof: proof::solutions,
    level_generator: levels::generator,
    #[cfg(not(target_arch = "wasm32"))]
    publishing: publishing::PUBLISHING,
};

const DRAFTING: Drafting = Drafting {
    sizes: &[4, 6, 9],
    usual_size: 9,
    takes_givens: true,
    operations: &[],
    cage: |cells, _, sum| Cage::of_different_digits(cells, sum),
    puzzle: |size, givens, cages| Some(puzzle(Geometry::with_boxes(size)?, givens, cages)),
};

/// `cages` cover the grid, in the reading order of their first cells.
pub fn puzzle(geometry: Geometry<'static>, givens: Grid, cages: Vec<Cage>) -> Puzzle {
    Puzzle::new(GAME, geometry, givens, cages)
}
