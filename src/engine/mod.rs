//! Grids, cages, the techniques that reason about them, and search.
//!
//! It is `no_std`, and knows nothing of files, randomness, words or any one game.

#[cfg(any(target_arch = "wasm32", test))]
mod board;
mod budget;
pub mod cages;
mod evidence;
pub mod facts;
mod geometry;
mod grid;
#[cfg(any(target_arch = "wasm32", test))]
mod hint;
mod ladder;
mod position;
mod puzzle;
pub mod rungs;
mod search;
mod sets;
mod settle;
mod step;
#[cfg(test)]
pub mod tests;
pub mod upper;
mod walk;
#[cfg(any(target_arch = "wasm32", test))]
mod working;

#[cfg(any(target_arch = "wasm32", test))]
pub use board::Board;
pub use budget::{Budget, TooMuchWork};
pub use cages::{Cage, Operation};
pub use evidence::{Evidence, Line, Link, Mark, Role};
pub use facts::{Fact, Facts, Phrase};
pub use geometry::{Geometry, House, HouseKind, Layout};
pub use grid::{Cell, Digit, Grid};
#[cfg(any(target_arch = "wasm32", test))]
pub use hint::Hint;
pub use ladder::{HintLength, Ladder, Path, Rung, STANDARD_TIERS, joined, numbered, rung, without_drills};
pub use position::Position;
pub use puzzle::{Game, Puzzle};
pub use search::{Node, Solutions};
pub use sets::{Cells, Digits, Houses};
pub use settle::CageRule;
pub use step::Step;
#[cfg(any(target_arch = "wasm32", test))]
pub use working::Working;
