//! From a seed to a puzzle. The same seed gives the same puzzle on every platform.

mod bands;
mod calcudoku;
mod harvest;
mod latin_square;
mod layout;
mod sudoku;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use calcudoku::Recipe;
pub use harvest::{Crop, harvest};

use crate::engine::Puzzle;

/// What seeds are asked to give.
#[derive(Clone, Debug)]
pub enum Order {
    /// Whatever Sudoku each seed gives, ungraded.
    AnySudoku,
    /// A Sudoku of at most this grade. Gentle ones get clues back.
    Sudoku {
        top_grade: u8,
    },
    Calcudoku(Recipe),
}

impl Order {
    /// The seed's puzzle and its grade (0 if ungraded), or none if the seed is discarded.
    pub fn fill(&self, seed: u64) -> Option<(Puzzle, u8)> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        match self {
            Self::AnySudoku => Some((sudoku::Draft::new(rng).puzzle(), 0)),
            Self::Sudoku { top_grade } => sudoku::graded(*top_grade, rng),
            Self::Calcudoku(recipe) => {
                // Levels that start from the same seed should not share their solutions.
                rng.set_stream(recipe.grade.into());
                Some((calcudoku::make(recipe, rng)?, recipe.grade))
            }
        }
    }

    /// How many seeds in a row may give nothing new before the request is taken to be impossible.
    /// The rarest Sudoku grade comes from one seed in 43.
    fn patience(&self) -> u64 {
        if matches!(self, Self::Calcudoku(_)) { 400 } else { 2000 }
    }
}
