//! What `generate` and the lessons ask of the generator.

use anyhow::Result;
use clap::{Args, FromArgMatches};

use super::generator::Recipe;
use super::levels::recipe;
use crate::engine::STANDARD_TIERS;
use crate::games::{
    ExampleSource, LevelKeys, Publishing, Request, boxed_geometry, grade_flag, sudoku, wrong_usage,
};

pub const PUBLISHING: Publishing = Publishing {
    default_settings: include_str!("defaults.toml"),
    top_grade: STANDARD_TIERS,
    top_grade_at_size: |size| if size == 4 { 1 } else { STANDARD_TIERS },
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches)?.request().map_err(wrong_usage),
    borrows_lessons_from: &[sudoku::GAME],
    shares_lessons: false,
    puzzles_per_file: 10,
    samples: "",
    built_in_examples: include_str!("../../../bank/examples/killer.txt"),
    example_sources,
};

/// The 6×6 are for a site that has no 9×9 level.
fn example_sources() -> Vec<ExampleSource> {
    let source = |(size, grade, seeds_per_round)| {
        let recipe = Recipe::new(boxed_geometry(Some(size)).ok()?, grade);
        Some(ExampleSource { generator: Box::new(recipe), seeds_per_round })
    };
    [(6, 2, 200), (6, 4, 200), (6, 6, 50), (9, 4, 50), (9, 7, 10)].into_iter().filter_map(source).collect()
}

/// Killer Sudoku, as Solo IDs
#[derive(Args)]
struct Flags {
    /// The side of the grid [default: 9]
    #[arg(long, value_name = "4|6|9")]
    size: Option<usize>,
    /// The tier of the hardest step
    #[arg(long, value_parser = grade_flag(PUBLISHING.top_grade))]
    grade: u8,
    /// The most cells in a cage [default: 3 for 4×4, 4 for 6×6, and 5 for 9×9]
    #[arg(long, value_name = "K")]
    max_cage: Option<usize>,
    /// The most one-cell cages [default: 0]
    #[arg(long, value_name = "K")]
    max_singles: Option<usize>,
}

impl Flags {
    fn request(self) -> Result<Request> {
        let Self { size, grade, max_cage, max_singles } = self;
        let recipe = recipe(&LevelKeys { grade, size, max_cage, max_singles, ..LevelKeys::default() })?;
        Ok(Request { generator: Box::new(recipe), grade: Some(grade) })
    }
}
