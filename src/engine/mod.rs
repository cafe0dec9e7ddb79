//! Grids, cages, the techniques that reason about them, and search.
//!
//! It is `no_std`, and knows nothing of files, randomness, words or any one game.

mod blocking;
mod board;
mod budget;
pub mod cages;
mod conflicts;
mod diagnosis;
mod evidence;
pub mod facts;
mod geometry;
mod grid;
mod hint;
mod ladder;
mod path;
mod position;
mod puzzle;
mod role;
pub mod rules;
mod rung;
pub mod rungs;
mod search;
mod sets;
mod settle;
mod step;
#[cfg(test)]
pub mod tests;
pub mod upper;
mod walk;
mod working;

pub use blocking::Blocking;
pub use board::Board;
pub use budget::{Budget, TooMuchWork};
pub use cages::{Cage, Operation};
pub use diagnosis::{Clue, Diagnosis};
pub use evidence::{Evidence, Inference, Link, Mark};
pub use facts::{Fact, Facts, Phrase};
pub use geometry::{Geometry, House, HouseKind, Layout};
pub use grid::{Cell, Digit, Grid, numeral};
pub use hint::Hint;
pub use ladder::{
    CageRule, HintLength, Ladder, Tier, numbered, rung_count, standard_rung_count, without_drills,
};
pub use path::Path;
pub use position::Position;
pub use puzzle::{Game, Puzzle};
pub use role::Role;
pub use rules::Marking;
pub use rung::{Rung, STANDARD_TIERS};
pub use search::{Node, Solutions};
pub use sets::{Cells, Digits, Houses};
pub use step::Step;
pub use working::Working;
