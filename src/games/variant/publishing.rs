//! What `generate` and the lessons ask of the generator.

use crate::engine::STANDARD_TIERS;
use crate::games::{LevelKeys, Publishing, Request, killer, sudoku, wrong_usage};

pub const PUBLISHING: Publishing = Publishing {
    default_settings: include_str!("defaults.toml"),
    top_grade: STANDARD_TIERS,
    top_grade_at_size: |_| STANDARD_TIERS,
    add_flags: |command| command,
    read_flags: |_| {
        let generator = super::levels::generator(&LevelKeys::default()).map_err(wrong_usage)?;
        Ok(Request { generator, grade: None })
    },
    borrows_lessons_from: &[killer::GAME, sudoku::GAME],
    samples: include_str!("samples.txt"),
    built_in_examples: include_str!("../../../bank/examples/variant.txt"),
    example_sources: Vec::new,
};
