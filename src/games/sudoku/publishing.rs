//! What levels, `generate` and the lessons ask of the generator.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, FromArgMatches};

use super::generator::{Graded, Small, Ungraded};
use super::ladder::WHOLE_LADDER;
use super::{GEOMETRY, proof};
use crate::engine::STANDARD_TIERS;
use crate::games::{ExampleSource, LevelKeys, Publishing, Request, boxed_geometry, grade_flag, wrong_usage};
use crate::generate::Generator;

pub const PUBLISHING: Publishing = Publishing {
    second_proof: proof::solutions,
    default_settings: include_str!("defaults.toml"),
    top_grade: 6,
    level_generator,
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches)?.request().map_err(wrong_usage),
    borrows_lessons_from: None,
    built_in_examples: include_str!("../../../bank/examples/sudoku.txt"),
    example_sources,
};

fn example_sources() -> Vec<ExampleSource> {
    vec![ExampleSource {
        generator: Box::new(Graded { top_grade: WHOLE_LADDER.top_tier() }),
        seeds_per_round: 2000,
    }]
}

fn level_generator(keys: &LevelKeys) -> Result<Arc<dyn Generator>> {
    let known = LevelKeys { grade: keys.grade, size: keys.size, ..LevelKeys::default() };
    ensure!(*keys == known, "a Sudoku level has only `id`, `name`, `about`, `grade`, `size` and `dailies`");
    let is_upper = keys.grade > STANDARD_TIERS;
    ensure!(
        !is_upper || keys.size.is_none_or(|size| size == 9),
        "a small Sudoku level's `grade` is at most {STANDARD_TIERS}"
    );
    Ok(generator(keys.size, Some(if is_upper { PUBLISHING.top_grade } else { STANDARD_TIERS }))?.into())
}

fn generator(size: Option<usize>, top_grade: Option<u8>) -> Result<Box<dyn Generator>> {
    Ok(match (boxed_geometry(size)?, top_grade) {
        (geometry, _) if geometry != GEOMETRY => Box::new(Small { geometry, top_grade }),
        (_, Some(top_grade)) => Box::new(Graded { top_grade }),
        (_, None) => Box::new(Ungraded),
    })
}

/// Sudoku, as its cells in one line
#[derive(Args)]
struct Flags {
    /// The side of the grid [default: 9]
    #[arg(long, value_name = "4|6|9")]
    size: Option<usize>,
    /// Keep only this grade. Without it, each seed's puzzle is printed, with no clues added back
    #[arg(long, value_parser = grade_flag(PUBLISHING.top_grade))]
    grade: Option<u8>,
}

impl Flags {
    fn request(self) -> Result<Request> {
        Ok(Request { generator: generator(self.size, self.grade)?, grade: self.grade })
    }
}
