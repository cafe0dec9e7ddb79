//! What a level's keys ask of the generator.

use alloc::boxed::Box;

use anyhow::{Result, ensure};

use super::GEOMETRY;
use super::generator::{Graded, Small, Ungraded};
use crate::engine::STANDARD_TIERS;
use crate::games::{LevelKeys, boxed_geometry};
use crate::generate::Generator;

pub const TOP_GRADE: u8 = 6;

pub fn generator(keys: &LevelKeys) -> Result<Box<dyn Generator>> {
    let known = LevelKeys { grade: keys.grade, size: keys.size, effort: keys.effort, ..LevelKeys::default() };
    ensure!(
        *keys == known,
        "a Sudoku level has only `id`, `name`, `about`, `grade`, `size`, `min_effort`, `max_effort` and `dailies`"
    );
    let is_upper = keys.grade > STANDARD_TIERS;
    ensure!(
        !is_upper || keys.size.is_none_or(|size| size == 9),
        "a small Sudoku level's `grade` is at most {STANDARD_TIERS}"
    );
    up_to_grade(keys.size, Some(if is_upper { TOP_GRADE } else { STANDARD_TIERS }))
}

pub fn up_to_grade(size: Option<usize>, top_grade: Option<u8>) -> Result<Box<dyn Generator>> {
    Ok(match (boxed_geometry(size)?, top_grade) {
        (geometry, _) if geometry != GEOMETRY => Box::new(Small { geometry, top_grade }),
        (_, Some(top_grade)) => Box::new(Graded { top_grade }),
        (_, None) => Box::new(Ungraded),
    })
}
