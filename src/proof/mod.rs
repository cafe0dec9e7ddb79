//! The second proof: Knuth's Algorithm X, on an exact-cover form of each game.
//!
//! It shares nothing with the engine, so that one mistake cannot pass both proofs. It reads the
//! puzzle's canonical text for itself, and has its own geometry and cage arithmetic.

mod calcudoku;
mod exact_cover;
mod sudoku;
#[cfg(test)]
mod tests;

use anyhow::Result;

/// Up to two solutions of a puzzle in canonical text, each as its digits in reading order.
pub fn solutions(puzzle: &str) -> Result<Vec<String>> {
    if puzzle.contains(':') { calcudoku::solutions(puzzle) } else { sudoku::solutions(puzzle) }
}
