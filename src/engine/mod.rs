//! The rules of both games, the ladder of techniques, and search.
//!
//! It is `no_std`, and knows nothing of files, randomness or words.

#[cfg(any(target_arch = "wasm32", test))]
mod board;
mod budget;
pub mod calcudoku;
mod facts;
mod fish;
mod grid;
#[cfg(any(target_arch = "wasm32", test))]
mod hint;
mod ladder;
mod locked_sets;
mod position;
mod puzzle;
mod search;
mod sets;
mod settle;
mod singles;
mod step;
mod subsets;
mod sudoku;
#[cfg(test)]
pub mod tests;
#[cfg(any(target_arch = "wasm32", test))]
mod working;

#[cfg(any(target_arch = "wasm32", test))]
pub use board::Board;
pub use budget::{Budget, TooMuchWork};
pub use calcudoku::{Cage, Operation};
pub use facts::{Fact, Facts};
pub use grid::{Cell, Digit, Grid, House, HouseKind};
#[cfg(any(target_arch = "wasm32", test))]
pub use hint::Hint;
pub use ladder::{Path, Rung};
pub use position::Position;
pub use puzzle::{Game, Puzzle};
pub use search::{Node, Solutions};
pub use sets::{Cells, Digits, Houses};
pub use step::Step;
#[cfg(any(target_arch = "wasm32", test))]
pub use working::{Line, Working};
