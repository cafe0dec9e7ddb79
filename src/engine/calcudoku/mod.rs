//! What only Calcudoku has: cages, their fillings, and the rungs that reason about them.

mod cage;
pub(super) mod cage_lines;
pub(super) mod cage_singles;
pub(super) mod clash;
mod fillings;
mod lister;
mod narrow;
pub(super) mod totals;
mod ways;

pub use cage::{Cage, Operation};
pub use fillings::{Filling, Fillings, MAX_FILLINGS};
pub use totals::{Measure, Total};
pub use ways::{Way, combinations};
