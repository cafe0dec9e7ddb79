//! What levels, `generate` and the lessons ask of the generator.

use std::sync::Arc;

use anyhow::{Result, ensure};
use clap::{Args, FromArgMatches};

use super::generator::{Graded, Ungraded};
use super::ladder::WHOLE_LADDER;
use super::proof;
use crate::engine::STANDARD_TIERS;
use crate::games::{ExampleSource, LevelKeys, Request, Tools, grade_flag};
use crate::generate::Generator;

pub const TOOLS: Tools = Tools {
    second_proof: proof::solutions,
    default_settings: include_str!("defaults.toml"),
    top_grade: 6,
    level_generator,
    levels_share_seeds: true,
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches).map(Flags::request),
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
    let grade_alone = LevelKeys { grade: keys.grade, ..LevelKeys::default() };
    ensure!(*keys == grade_alone, "a Sudoku level has only `id`, `name`, `about` and `grade`");
    let top_grade = if keys.grade > STANDARD_TIERS { TOOLS.top_grade } else { STANDARD_TIERS };
    Ok(Arc::new(Graded { top_grade }))
}

/// Sudoku, as 81 cells
#[derive(Args)]
struct Flags {
    /// Keep only this grade. Without it, each seed's puzzle is printed, with no clues added back
    #[arg(long, value_parser = grade_flag(TOOLS.top_grade))]
    grade: Option<u8>,
}

impl Flags {
    fn request(self) -> Request {
        let generator: Box<dyn Generator> = match self.grade {
            Some(top_grade) => Box::new(Graded { top_grade }),
            None => Box::new(Ungraded),
        };
        Request { generator, grade: self.grade }
    }
}
