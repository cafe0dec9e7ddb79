//! What it takes to make, prove and teach a game's puzzles. Only the command line needs it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::builder::RangedI64ValueParser;
use clap::error::ErrorKind;
use clap::{ArgMatches, Command, value_parser};
use serde::{Serialize, Serializer};

use crate::engine::{Game, Geometry};
use crate::generate::Generator;

pub struct Publishing {
    /// Up to two solutions of a puzzle's canonical text, each as its digits in reading order. It
    /// uses nothing of the engine, so that one mistake cannot pass both proofs.
    pub second_proof: fn(&str) -> Result<Vec<String>>,
    /// The game's table in `site.toml`, for what a site leaves out. Sites rely on it, so it never changes.
    pub default_settings: &'static str,
    /// The highest that a level, or `generate`, can ask for.
    pub top_grade: u8,
    /// Fails for keys that the game's levels cannot have.
    pub level_generator: fn(&LevelKeys) -> Result<Arc<dyn Generator>>,
    /// Adds the game's own flags to `generate GAME`.
    pub add_flags: fn(Command) -> Command,
    pub read_flags: fn(&ArgMatches) -> Result<Request, clap::Error>,
    /// For a rung that has no lesson in this game's folder of `content/`, that game's serves.
    pub borrows_lessons_from: Option<Game>,
    /// Puzzles for the lessons, as a file of the bank.
    pub built_in_examples: &'static str,
    /// Between them, they give puzzles that need every rung.
    pub example_sources: fn() -> Vec<ExampleSource>,
}

pub struct ExampleSource {
    pub generator: Box<dyn Generator>,
    /// Fewer for a slow generator.
    pub seeds_per_round: u64,
}

/// What a level in `site.toml` asks of its puzzles.
#[derive(Default, PartialEq)]
pub struct LevelKeys {
    pub grade: u8,
    pub size: Option<usize>,
    pub operations: Option<String>,
    pub hide_operations: Option<bool>,
    pub max_cage: Option<usize>,
    pub min_largest_cage: Option<usize>,
    pub max_singles: Option<usize>,
}

/// What `generate GAME` is asked for.
pub struct Request {
    pub generator: Box<dyn Generator>,
    /// Puzzles that come with any other grade are passed over.
    pub grade: Option<u8>,
}

pub fn grade_flag(top_grade: u8) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=top_grade.into())
}

pub fn within(name: &str, value: usize, range: RangeInclusive<usize>) -> Result<usize> {
    ensure!(
        range.contains(&value),
        "`{name}` must be from {} to {}, not {value}",
        range.start(),
        range.end()
    );
    Ok(value)
}

/// That of a game with boxes, which is 9×9 unless it says otherwise.
pub fn boxed_geometry(size: Option<usize>) -> Result<Geometry> {
    let size = size.unwrap_or(9);
    Geometry::with_boxes(size).with_context(|| format!("`size` must be 4, 6 or 9, not {size}"))
}

/// Flags ask for what a level's keys do, so a message about a key needs only the flag's spelling.
pub fn wrong_usage(error: anyhow::Error) -> clap::Error {
    clap::Error::raw(ErrorKind::ValueValidation, error.to_string().replacen('`', "`--", 1).replace('_', "-"))
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
