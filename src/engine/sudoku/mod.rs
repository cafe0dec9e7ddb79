//! What only Sudoku has: rungs that need boxes or wings, and a search built for 9×9 with boxes.

mod bands;
pub(super) mod intersections;
pub(super) mod wings;

pub use bands::Bands;
