//! The canonical text is the 16, 36 or 81 cells, with `.` for an empty one.

mod candidate_line;
mod candidates;
mod cuts;
mod fit;
mod grid;
mod hodoku;
mod labels;
mod line;
mod list;
mod other_rules;
mod rows;
mod small;
mod sudokuwiki;

use alloc::string::String;
use alloc::vec::Vec;

use crate::engine::Puzzle;
use crate::notation::ids::heads;
use crate::notation::{Block, Fault, Finds, Notation, Notes, Progress, ReadError, solo, write_grid};

pub fn parse(text: &str) -> Result<Puzzle, Fault> {
    small::parse(text).map_or_else(|| line::parse(text), Ok)
}

pub fn write(puzzle: &Puzzle) -> String {
    write_grid(&puzzle.givens, puzzle.size())
}

pub struct Forms;

impl Notation for Forms {
    fn simplified(&self, text: String) -> String {
        list::flattened(&text)
    }

    fn check_rules(&self, line: &str) -> Result<(), Fault> {
        other_rules::check(line)
    }

    fn without_other_fields<'a>(&self, line: &'a str) -> &'a str {
        hodoku::without_library_fields(line)
    }

    /// Solo's with no cages, and SudokuWiki's.
    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        let mut found = sudokuwiki::find_all(line)?;
        for head in heads(line) {
            let settings = solo::Settings::of(&head)?.filter(|settings| !settings.has_cages);
            if let Some(geometry) = settings.and_then(|settings| settings.geometry()) {
                let givens = solo::take_givens(&mut head.body.as_bytes(), geometry.size)?;
                found.push((head.start..line.len() - head.after.len(), super::puzzle_in(geometry, givens)));
            }
        }
        Ok(found)
    }

    fn runs_in(&self, text: &str) -> Result<Finds, Fault> {
        line::find_all(text)
    }

    fn progress_in(&self, line: &str, puzzle: &Puzzle) -> Option<Progress> {
        sudokuwiki::progress(line).or_else(|| hodoku::progress(line, puzzle))
    }

    fn notes_at(
        &self,
        lines: &[&str],
        start: usize,
        last: Option<&Puzzle>,
    ) -> Option<Result<Notes, ReadError>> {
        candidate_line::read(lines[start], start, last)
            .or_else(|| candidates::of_puzzle(lines, start, last?).map(Ok))
            .or_else(|| candidates::alone(lines, start))
    }

    fn grids_at(&self, lines: &[&str], start: usize, floor: usize) -> Option<Result<Vec<Block>, ReadError>> {
        small::read(lines, start).or_else(|| grid::read(lines, start, floor))
    }
}
