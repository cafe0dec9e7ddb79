//! The second proof, which shares nothing with the engine or with `rules/`.
//!
//! It is Algorithm X. An option is a digit in a cell, and the constraints are that each cell has a digit and
//! that each house has each digit. Whatever else a rule asks is a `Demand`, which drops options.

mod board;
mod demands;
mod meaning;
mod problem;
mod search;
mod sums;
mod text;

use alloc::string::String;
use alloc::vec::Vec;

use anyhow::{Context, Result};

/// Roughly in looks at a cell. It is there so that no puzzle can hang a build.
const WORK_LIMIT: usize = 1_000_000_000;

/// Up to two, each as its digits in reading order.
pub fn solutions(text: &str) -> Result<Vec<String>> {
    solutions_within(WORK_LIMIT, text)
}

pub fn solutions_within(work_limit: usize, text: &str) -> Result<Vec<String>> {
    let problem = text::read(text).as_ref().and_then(meaning::problem);
    search::solutions(&problem.context("the second proof cannot read the puzzle")?, work_limit)
}
