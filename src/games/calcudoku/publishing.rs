//! What `generate` and the lessons ask of the generator.

use anyhow::Result;
use clap::{Args, FromArgMatches, value_parser};

use super::generator::Recipe;
use super::levels::recipe;
use crate::engine::STANDARD_TIERS;
use crate::games::{ExampleSource, LevelKeys, Publishing, Request, grade_flag, wrong_usage};

pub const PUBLISHING: Publishing = Publishing {
    default_settings: include_str!("defaults.toml"),
    top_grade: STANDARD_TIERS,
    top_grade_at_size: |size| if size == 3 { 2 } else { STANDARD_TIERS },
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches)?.request().map_err(wrong_usage),
    borrows_lessons_from: &[],
    shares_lessons: false,
    puzzles_per_file: 25,
    samples: "",
    built_in_examples: include_str!("../../../bank/examples/calcudoku.txt"),
    example_sources,
};

/// Small cages make clear lessons. A hidden triple needs a line with seven empty cells.
fn example_sources() -> Vec<ExampleSource> {
    let with_small_cages = |(size, grade)| ExampleSource {
        generator: Box::new(Recipe { max_cage: 3, ..Recipe::new(size, grade) }),
        seeds_per_round: if grade > STANDARD_TIERS { 20 } else { 2000 },
    };
    [(4, 1), (4, 2), (5, 3), (5, 4), (6, 4), (7, 4), (6, 7), (7, 6), (9, 5)].map(with_small_cages).into()
}

/// Calcudoku, as Keen IDs
#[derive(Args)]
struct Flags {
    /// The side of the grid
    #[arg(long, value_name = "3-9", value_parser = value_parser!(u8).range(3..=9))]
    size: u8,
    /// The tier of the hardest step
    #[arg(long, value_parser = grade_flag(PUBLISHING.top_grade))]
    grade: u8,
    /// The operations that cages may have [default: +-*/]
    #[arg(long, value_name = "SIGNS", allow_hyphen_values = true)]
    operations: Option<String>,
    /// Show each cage's target without its operation
    #[arg(long)]
    hide_operations: bool,
    /// The most cells in a cage [default: 3 up to 5×5, and then 5]
    #[arg(long, value_name = "K")]
    max_cage: Option<usize>,
    /// At least one cage has this many cells [default: 2]
    #[arg(long, value_name = "K")]
    min_largest_cage: Option<usize>,
    /// The most one-cell cages [default: 3 up to 5×5, and then 2]
    #[arg(long, value_name = "K")]
    max_singles: Option<usize>,
}

impl Flags {
    fn request(self) -> Result<Request> {
        let Self { grade, operations, max_cage, min_largest_cage, max_singles, .. } = self;
        let size = Some(self.size.into());
        let hide_operations = Some(self.hide_operations);
        let keys = LevelKeys {
            grade,
            size,
            operations,
            hide_operations,
            max_cage,
            min_largest_cage,
            max_singles,
            ..LevelKeys::default()
        };
        Ok(Request { generator: Box::new(recipe(&keys)?), grade: Some(grade) })
    }
}
