//! What a player can enter of a game's puzzle, and how that becomes one.

use alloc::vec::Vec;

use crate::engine::{Cage, Cells, Grid, Operation, Puzzle};

pub struct Drafting {
    /// From the smallest.
    pub sizes: &'static [usize],
    pub usual_size: usize,
    /// Whether givens are typed apart from the cages.
    pub takes_givens: bool,
    /// Those that a cage chooses among. With none, it is a sum.
    pub operations: &'static [Operation],
    pub cage: fn(Cells, Operation, u32) -> Cage,
    /// Of one of `sizes`. The cages are in reading order, and need not cover the grid.
    pub puzzle: fn(usize, Grid, Vec<Cage>) -> Option<Puzzle>,
}
