//! From a seed to a puzzle. The same seed gives the same puzzle on every platform.

mod imports_only;
mod patch;
#[cfg(not(target_arch = "wasm32"))]
mod seeds;
mod solution;
#[cfg(test)]
mod tests;

use alloc::string::String;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use imports_only::ImportsOnly;
pub use patch::random_patch;
#[cfg(not(target_arch = "wasm32"))]
pub use seeds::{Verdict, try_seeds};
pub use solution::{pick, random_solution};

use crate::engine::Puzzle;

/// Makes one kind of puzzle. Each game has its own.
pub trait Generator: Send + Sync {
    /// The side of its grids.
    fn size(&self) -> usize;

    /// False for a level that only takes what is imported.
    fn makes_puzzles(&self) -> bool {
        true
    }

    /// None if the seed is discarded.
    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated>;

    /// Why no seed can give a puzzle, if that is soon shown.
    fn impossibility(&self) -> Option<String> {
        None
    }

    /// How many seeds in a row may give nothing new before the request is taken to be impossible.
    fn patience(&self) -> u64;

    /// The likely cause, once they have.
    fn obstacle(&self) -> String {
        "so many of this size, grade and kind of cage may not exist".into()
    }

    /// Whether one seed may give any grade, so that the levels of one ladder can fill from one run of seeds.
    fn shares_seeds(&self) -> bool {
        false
    }

    /// Whether a puzzle of its game is played by the same rules as its own.
    fn has_rules_of(&self, _puzzle: &Puzzle) -> bool {
        true
    }

    /// Whether a puzzle from elsewhere, of the right size and grade, is of its kind.
    fn allows(&self, puzzle: &Puzzle) -> bool {
        self.has_rules_of(puzzle)
    }

    fn try_seed(&self, seed: u64) -> Option<Generated> {
        self.make(&mut ChaCha8Rng::seed_from_u64(seed))
    }
}

pub struct Generated {
    pub puzzle: Puzzle,
    /// None if it was not graded.
    pub grade: Option<u8>,
}
