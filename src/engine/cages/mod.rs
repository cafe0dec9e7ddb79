//! Cages: their arithmetic, and the ways to fill them.

mod cage;
mod fillings;
mod lister;
mod listing;
mod overhang;
mod sum_lister;
mod total;
mod ways;

pub use cage::{Cage, Operation};
pub use fillings::{Filling, Fillings, MAX_FILLINGS};
pub use overhang::{Overhang, Overhangs, Share};
pub use total::{Measure, Total};
pub use ways::{Way, combinations, insert_sorted};
