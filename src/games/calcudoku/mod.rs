//! Calcudoku: each digit once in every row and column, and every cage meets its target.

pub mod generator;
mod ladder;
mod levels;
mod notation;
mod proof;
#[cfg(not(target_arch = "wasm32"))]
mod publishing;

use alloc::vec::Vec;

use super::{Definition, Drafting};
use crate::engine::{Cage, Digit, Game, Geometry, Layout, Operation, Puzzle};

pub const GAME: Game = Game::new("calcudoku");

pub const DEFINITION: Definition = Definition {
    game: GAME,
    has_cages: true,
    has_rules: false,
    standard_ladder: &ladder::STANDARD_LADDER,
    whole_ladder: &ladder::WHOLE_LADDER,
    parse: notation::parse,
    write: notation::write,
    notation: &notation::Forms,
    is_exported: false,
    drafting: &DRAFTING,
    look: None,
    second_proof: proof::solutions,
    level_generator: levels::generator,
    #[cfg(not(target_arch = "wasm32"))]
    publishing: publishing::PUBLISHING,
};

const DRAFTING: Drafting = Drafting {
    sizes: &[3, 4, 5, 6, 7, 8, 9],
    usual_size: 6,
    takes_givens: false,
    operations: &[
        Operation::Add,
        Operation::Subtract,
        Operation::Multiply,
        Operation::Divide,
        Operation::Hidden,
    ],
    cage: Cage::new,
    puzzle: |size, _, cages| Some(puzzle(size, cages)),
};

static LAYOUT: Layout = Layout::LINES;

/// `cages` cover the grid, in the reading order of their first cells. A one-cell cage is a given.
pub fn puzzle(size: usize, cages: Vec<Cage>) -> Puzzle {
    let given = |cage: &Cage| Some((cage.cells.only()?, Digit::new(cage.target)?));
    let givens = cages.iter().filter_map(given).collect();
    Puzzle::new(GAME, Geometry { size, layout: &LAYOUT }, givens, cages)
}
