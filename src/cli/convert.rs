//! `convert`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::input::{MapGame, read_games};
use crate::engine::Puzzle;
use crate::language::words::Words;
use crate::notation::{About, Export, Located};

#[derive(clap::Args)]
pub struct Convert {
    /// Files of puzzles in any known form; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    maps: MapGame,
    /// The form to write
    #[arg(long, value_name = "FORM", ignore_case = true)]
    to: Form,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    /// The canonical text
    Text,
    /// An f-puzzles board
    Json,
    /// A link to f-puzzles
    FPuzzles,
    /// A link to SudokuPad
    #[value(name = "sudokupad")]
    SudokuPad,
}

impl Convert {
    /// It prints all of the puzzles or none.
    pub fn run(&self, out: &mut dyn Write) -> Result<()> {
        let puzzles = read_games(&self.files, self.maps.game)?;
        let words = Words::english()?;
        let lines: Vec<_> =
            puzzles.into_par_iter().map(|(place, found)| self.line(&place, found, &words)).collect();
        for line in lines.into_iter().collect::<Result<Vec<_>>>()? {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn line(&self, place: &str, Located { puzzle, about, .. }: Located, words: &Words) -> Result<String> {
        let form = match self.to {
            Form::Text => return Ok(puzzle.text()),
            Form::Json => Export::Json,
            Form::FPuzzles => Export::FPuzzles,
            Form::SudokuPad => Export::SudokuPad,
        };
        let mut about = about.map_or_else(About::default, |about| *about);
        if about.ruleset.is_empty() {
            about.ruleset = unseen_rules(&puzzle, words);
        }
        puzzle.exported(about, form).with_context(|| {
            format!(
                "{place}: an f-puzzles board cannot hold a {}; only --to text writes one",
                puzzle.game.id()
            )
        })
    }
}

/// Nothing on a board shows a rule such as the knight's move. A sentence that has a sample describes our own
/// drawing, and so does that of clones.
fn unseen_rules(puzzle: &Puzzle, words: &Words) -> String {
    let statements = puzzle.rule_guide().statements.into_iter();
    let unseen = statements.filter(|statement| statement.sample.is_none() && statement.phrase.key != "clone");
    Vec::from_iter(unseen.map(|statement| words.phrase("rule_guide", &statement.phrase, puzzle))).join("\n")
}
