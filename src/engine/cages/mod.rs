//! Cages: their arithmetic, and the ways to fill them.

mod cage;
mod combinations;
mod fillings;
mod lister;
mod listing;
mod overhang;
mod sum_lister;
mod total;

pub use cage::{Cage, Operation};
pub use combinations::{Combination, combinations, insert_sorted};
pub use fillings::{Filling, Fillings, MAX_FILLINGS};
pub use overhang::{Overhang, Overhangs, Share};
pub use total::{Measure, Total};
