//! What `generate` and the lessons ask of the generator.

use anyhow::Result;
use clap::{Args, FromArgMatches};

use super::generator::{Kind, Recipe};
use super::levels::recipe;
use crate::engine::STANDARD_TIERS;
use crate::games::{ExampleSource, LevelKeys, Publishing, Request, grade_flag, killer, sudoku, wrong_usage};

pub const PUBLISHING: Publishing = Publishing {
    default_settings: include_str!("defaults.toml"),
    top_grade: STANDARD_TIERS,
    top_grade_at_size: |size| if size < 6 { 1 } else { STANDARD_TIERS },
    add_flags: Flags::augment_args,
    read_flags: |matches| Flags::from_arg_matches(matches)?.request().map_err(wrong_usage),
    borrows_lessons_from: &[killer::GAME, sudoku::GAME],
    shares_lessons: true,
    puzzles_per_file: 10,
    samples: include_str!("samples.txt"),
    built_in_examples: include_str!("../../../bank/examples/variant.txt"),
    example_sources,
};

/// Most are the levels' own boards. Patterns that need boxes come from the diagonals, which are quickest to make.
fn example_sources() -> Vec<ExampleSource> {
    let source = |(kind, grade, seeds_per_round)| ExampleSource {
        generator: Box::new(Recipe { kinds: vec![kind], size: 9, grade }),
        seeds_per_round,
    };
    let sources = [
        (Kind::Jigsaw, 1, 10),
        (Kind::Jigsaw, 3, 40),
        (Kind::Diagonal, 2, 20),
        (Kind::Diagonal, 3, 60),
        (Kind::Windoku, 2, 20),
        (Kind::Thermo, 2, 8),
        (Kind::Kropki, 2, 8),
        (Kind::Arrow, 2, 8),
        (Kind::Arrow, 4, 4),
        (Kind::Thermo, 4, 4),
        (Kind::Killer, 4, 6),
        (Kind::Diagonal, 4, 40),
        (Kind::Diagonal, 5, 200),
        (Kind::Diagonal, 6, 20),
        (Kind::Diagonal, 7, 4),
    ];
    sources.map(source).into()
}

/// Sudoku with further rules, as canonical text
#[derive(Args)]
struct Flags {
    /// Any of jigsaw, diagonal, windoku, antiknight, thermo, kropki, arrow and killer, with commas between
    #[arg(long, required = true, value_delimiter = ',')]
    rules: Vec<String>,
    /// The side of the grid, from 4 to 9 [default: 9]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The tier of the hardest step
    #[arg(long, value_parser = grade_flag(PUBLISHING.top_grade))]
    grade: u8,
}

impl Flags {
    fn request(self) -> Result<Request> {
        let Self { rules, size, grade } = self;
        let rules = Some(rules.iter().map(|name| name.trim().into()).collect());
        let recipe = recipe(&LevelKeys { grade, size, rules, ..LevelKeys::default() })?;
        Ok(Request { generator: Box::new(recipe), grade: Some(grade) })
    }
}
