//! How each kind of cage has its fillings listed.
//!
//! A cage carries its function, so that a game's wasm module has the code for only its own kinds of cage.

use super::{Cage, Filling, Fillings, lister, sum_lister};
use crate::engine::{Budget, Puzzle, TooMuchWork};

/// A cage of different digits is not listed while it has more open cells than this. It then has eight
/// or nine cells, and so one combination, which could go in up to 362,880 orders.
const MOST_CELLS_LISTED: usize = 7;

/// Has the arguments of `Fillings::of`.
pub type Listing = fn(&Cage, &Puzzle, Filling, usize, &Budget) -> Result<Fillings, TooMuchWork>;

pub const ANY_OPERATION: Listing = |cage, puzzle, options, room, budget| {
    lister::list(cage, puzzle, options, room, budget).map(Fillings::listed)
};

pub const SUM: Listing = |cage, puzzle, options, room, budget| {
    sum_lister::list(cage, puzzle, options, room, budget).map(Fillings::listed)
};

pub const DIFFERENT_DIGITS: Listing = |cage, puzzle, options, room, budget| {
    if options.slots().filter(|slot| slot.len() > 1).count() > MOST_CELLS_LISTED {
        return Ok(Fillings::unlisted(cage, options));
    }
    SUM(cage, puzzle, options, room, budget)
};
