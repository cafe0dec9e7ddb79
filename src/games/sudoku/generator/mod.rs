//! Fill a grid at random, then empty it in symmetric pairs while the solution stays unique.

mod bands;
mod draft;
mod small;

use rand_chacha::ChaCha8Rng;

use super::GEOMETRY;
use crate::generate::{Generated, Generator};
use draft::Draft;
pub use small::Small;

/// The rarest grade comes from one seed in 43.
const PATIENCE: u64 = 2000;

/// Whatever each seed gives.
pub struct Ungraded;

impl Generator for Ungraded {
    fn size(&self) -> usize {
        GEOMETRY.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        Some(Generated { puzzle: Draft::new(rng).puzzle(), grade: None })
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }
}

/// Discards what the ladder up to `top_grade` cannot finish. Gentle puzzles get clues back.
pub struct Graded {
    pub top_grade: u8,
}

impl Generator for Graded {
    fn size(&self) -> usize {
        GEOMETRY.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        let mut draft = Draft::new(rng);
        let grade = draft.grade(self.top_grade)?;
        if grade == 1 {
            draft.give_clues_back(rng);
        }
        Some(Generated { puzzle: draft.puzzle(), grade: Some(grade) })
    }

    fn shares_seeds(&self) -> bool {
        true
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }
}
