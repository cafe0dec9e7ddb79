//! From a seed to a puzzle. The same seed gives the same puzzle on every platform.

mod patch;
#[cfg(not(target_arch = "wasm32"))]
mod seeds;
mod solution;
#[cfg(test)]
mod tests;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

pub use patch::random_patch;
#[cfg(not(target_arch = "wasm32"))]
pub use seeds::{Verdict, try_seeds};
pub use solution::{pick, random_solution};

use crate::engine::Puzzle;

/// Makes one kind of puzzle. Each game has its own.
pub trait Generator: Send + Sync {
    /// The side of its grids.
    fn size(&self) -> usize;

    /// None if the seed is discarded.
    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated>;

    /// How many seeds in a row may give nothing new before the request is taken to be impossible.
    fn patience(&self) -> u64;

    /// Whether one seed may give any grade, so that the levels of one ladder can fill from one run of seeds.
    fn shares_seeds(&self) -> bool {
        false
    }

    /// Whether a puzzle from elsewhere, of the right size and grade, is of its kind.
    fn allows(&self, _puzzle: &Puzzle) -> bool {
        true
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
