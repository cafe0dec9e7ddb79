//! Sudoku: each digit once in every row, column and box.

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

pub const GAME: Game = Game::new("sudoku");

pub const DEFINITION: Definition = Definition {
    game: GAME,
    has_cages: false,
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
    cage: Cage::new,
    puzzle: |size, givens, _| Some(puzzle_in(Geometry::with_boxes(size)?, givens)),
};

/// The usual size.
const GEOMETRY: Geometry = Geometry::with_boxes(9).unwrap();

pub fn puzzle(givens: Grid) -> Puzzle {
    puzzle_in(GEOMETRY, givens)
}

pub fn puzzle_in(geometry: Geometry<'static>, givens: Grid) -> Puzzle {
    Puzzle::new(GAME, geometry, givens, Vec::new())
}
