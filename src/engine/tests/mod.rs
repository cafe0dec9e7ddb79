//! Tests, and helpers that other modules' tests share.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

use super::{Grid, Puzzle, Step};
use crate::notation;

/// The same cases on every run, so a failure needs no file to repeat it.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn puzzles_in(text: &str) -> Vec<Puzzle> {
    notation::read(text).unwrap().into_iter().map(|found| found.puzzle).collect()
}

/// The step does something, and nothing that it does goes against the solution.
pub fn assert_sound(step: &Step, solution: &Grid) {
    assert!(step.place.is_some() || step.struck().next().is_some(), "does nothing: {step:?}");
    assert!(step.place.is_none_or(|(cell, digit)| solution[cell] == Some(digit)), "wrong digit: {step:?}");
    assert!(step.struck().all(|(cell, digit)| solution[cell] != Some(digit)), "wrong strike: {step:?}");
}
