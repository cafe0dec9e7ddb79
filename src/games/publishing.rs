//! What it takes to publish and teach a game's puzzles. Only the command line needs it.

use clap::builder::RangedI64ValueParser;
use clap::error::ErrorKind;
use clap::{ArgMatches, Command, value_parser};
use serde::{Serialize, Serializer};

use crate::effort::Effort;
use crate::engine::Game;
use crate::generate::Generator;

pub struct Publishing {
    /// The game's table in `site.toml`, for what a site leaves out. Sites rely on it, so it never changes.
    pub default_settings: &'static str,
    /// The highest that a level, or `generate`, can ask for.
    pub top_grade: u8,
    /// The highest that a browser soon makes on a grid of this size. A small grid may never need the higher tiers.
    pub top_grade_at_size: fn(usize) -> u8,
    /// Adds the game's own flags to `generate GAME`.
    pub add_flags: fn(Command) -> Command,
    pub read_flags: fn(&ArgMatches) -> Result<Request, clap::Error>,
    /// For a rung that has no lesson in this game's folder of `content/`, the first of these that has one lends it.
    pub borrows_lessons_from: &'static [Game],
    /// Whether the lender's page serves for a borrowed lesson that has no drills.
    pub shares_lessons: bool,
    /// How many a game page downloads in order to play one, unless `site/assets/filing.rs` needs fewer files.
    pub puzzles_per_file: usize,
    /// Finished grids that show its rules to a newcomer: on each line, a name and a canonical text.
    pub samples: &'static str,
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

/// What `generate GAME` is asked for.
pub struct Request {
    pub generator: Box<dyn Generator>,
    /// Puzzles that come with any other grade are passed over.
    pub grade: Option<u8>,
}

pub fn grade_flag(top_grade: u8) -> RangedI64ValueParser<u8> {
    value_parser!(u8).range(1..=top_grade.into())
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

impl Serialize for Effort {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.number())
    }
}
