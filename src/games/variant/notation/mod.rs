//! The forms in which a variant is written. Most of them can hold a Sudoku or a Killer too.

mod board;
mod jsudoku;
mod links;
mod plainest;
mod solo;
#[cfg(test)]
mod tests;
mod text;
mod text_in_line;

use alloc::string::String;

pub use text::{parse, write};

use crate::engine::Puzzle;
use crate::notation::{About, Export, Fault, Finder, Finds, Notation};

pub struct Forms;

impl Notation for Forms {
    /// Boards come first, since their words may have links in them.
    fn document_finders(&self) -> &'static [Finder] {
        &[board::find, links::find]
    }

    fn link_hosts(&self) -> &'static [&'static str] {
        &links::HOSTS
    }

    fn named_texts_in(&self, line: &str) -> Result<Finds, Fault> {
        text_in_line::find_all(line)
    }

    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        let mut found = jsudoku::find_all(line)?;
        found.extend(solo::find_all(line)?);
        Ok(found)
    }

    fn check_beside_ids(&self, text: &str) -> Result<(), Fault> {
        board::check_for_remains(text)?;
        text_in_line::check_for_remains(text)
    }

    fn export(&self, puzzle: &Puzzle, about: &About, form: Export) -> Option<String> {
        let json = board::write(&plainest::design_of(puzzle), about);
        Some(match form {
            Export::Json => json,
            Export::FPuzzles => links::to_f_puzzles(&json),
            Export::SudokuPad => links::to_sudokupad(&json),
        })
    }
}
