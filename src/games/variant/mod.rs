//! Variants: a Sudoku of 4×4 to 9×9, with any mix of the rules in `rules/`.

mod form;
mod generator;
mod ladder;
mod levels;
mod look;
mod notation;
mod proof;
#[cfg(not(target_arch = "wasm32"))]
mod publishing;
mod rules;
mod setting;
#[cfg(test)]
mod tests;

use alloc::vec::Vec;

pub use setting::{Design, MOST_MARKED_CELLS, SIZES};

use super::{Definition, Drafting};
use crate::engine::{Cage, Game};

pub const GAME: Game = Game::new("variant");

pub const DEFINITION: Definition = Definition {
    game: GAME,
    has_cages: false,
    has_rules: true,
    standard_ladder: &ladder::STANDARD_LADDER,
    whole_ladder: &ladder::WHOLE_LADDER,
    parse: notation::parse,
    write: notation::write,
    notation: &notation::Forms,
    is_exported: true,
    drafting: &DRAFTING,
    look: Some(&look::LOOK),
    second_proof: proof::solutions,
    level_generator: levels::generator,
    #[cfg(not(target_arch = "wasm32"))]
    publishing: publishing::PUBLISHING,
};

/// Markings cannot be typed, so a variant is only ever pasted.
const DRAFTING: Drafting = Drafting {
    sizes: &[],
    usual_size: 9,
    takes_givens: true,
    operations: &[],
    cage: Cage::new,
    puzzle: |_, _, _: Vec<Cage>| None,
};
