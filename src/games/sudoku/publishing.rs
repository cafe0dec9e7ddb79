//! What `generate` and the lessons ask of the generator.

use anyhow::Result;
use clap::{Args, FromArgMatches};

use super::generator::Graded;
use super::ladder::WHOLE_LADDER;
use super::levels::{TOP_GRADE, up_to_grade};
use crate::games::{ExampleSource, Publishing, Request, grade_flag, wrong_usage};

pub const PUBLISHING: Publishing = Publishing {
    default_settings: include_str!("defaults.toml"),
    top_grade: TOP_GRADE,
    top_grade_at_size: |size| if size == 4 { 1 } else { TOP_GRADE },
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches)?.request().map_err(wrong_usage),
    borrows_lessons_from: &[],
    shares_lessons: false,
    puzzles_per_file: 25,
    samples: "",
    built_in_examples: include_str!("../../../bank/examples/sudoku.txt"),
    example_sources,
};

fn example_sources() -> Vec<ExampleSource> {
    vec![ExampleSource {
        generator: Box::new(Graded { top_grade: WHOLE_LADDER.top_tier() }),
        seeds_per_round: 2000,
    }]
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
        Ok(Request { generator: up_to_grade(self.size, self.grade)?, grade: self.grade })
    }
}
