//! The canonical text is the 81 cells, with `.` for an empty one.

mod grid;
mod labels;
mod line;
mod list;
mod workings;

use alloc::string::String;

pub use line::parse;

use crate::engine::Puzzle;
use crate::notation::{Block, Fault, Finds, Notation, ReadError, write_grid};

pub struct Forms;

impl Notation for Forms {
    fn write(&self, puzzle: &Puzzle) -> String {
        write_grid(&puzzle.givens, puzzle.size())
    }

    fn simplified(&self, text: String) -> String {
        list::flattened(&text)
    }

    fn without_other_fields<'a>(&self, line: &'a str) -> &'a str {
        workings::without_library_fields(line)
    }

    fn runs_in(&self, text: &str) -> Result<Finds, Fault> {
        line::find_all(text)
    }

    fn skip_notes(&self, lines: &[&str], start: usize, last: &Puzzle) -> Option<usize> {
        workings::skip_candidates(lines, start, last)
    }

    fn block_at(&self, lines: &[&str], start: usize, floor: usize) -> Option<Result<Block, ReadError>> {
        Some(grid::read(lines, start, floor)?.map(|(puzzle, next)| (puzzle, start..next)))
    }
}
