//! What stands for the generator of a level whose puzzles are all its owner's.

use rand_chacha::ChaCha8Rng;

use super::{Generated, Generator};

pub struct ImportsOnly {
    pub size: usize,
}

impl Generator for ImportsOnly {
    fn size(&self) -> usize {
        self.size
    }

    fn makes_puzzles(&self) -> bool {
        false
    }

    fn make(&self, _: &mut ChaCha8Rng) -> Option<Generated> {
        None
    }

    fn patience(&self) -> u64 {
        1
    }
}
