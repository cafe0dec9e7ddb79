//! What only Sudoku has: rungs that need boxes or wings.

pub(super) mod intersections;
pub(super) mod wings;
