//! `convert`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::input::{MapGame, read_games};
use crate::notation::{Export, Located};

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
        let lines: Vec<_> = puzzles.into_par_iter().map(|(place, found)| self.line(&place, found)).collect();
        for line in lines.into_iter().collect::<Result<Vec<_>>>()? {
            writeln!(out, "{line}")?;
        }
        Ok(())
    }

    fn line(&self, place: &str, Located { puzzle, about, .. }: Located) -> Result<String> {
        let form = match self.to {
            Form::Text => return Ok(puzzle.text()),
            Form::Json => Export::Json,
            Form::FPuzzles => Export::FPuzzles,
            Form::SudokuPad => Export::SudokuPad,
        };
        puzzle.exported(about.map_or_else(Default::default, |about| *about), form).with_context(|| {
            format!(
                "{place}: an f-puzzles board cannot hold a {}; only --to text writes one",
                puzzle.game.id()
            )
        })
    }
}
