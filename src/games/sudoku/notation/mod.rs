//! The canonical text is the 81 cells, with `.` for an empty one.

mod candidates;
mod grid;
mod hodoku;
mod labels;
mod line;
mod list;

use alloc::string::String;

pub use line::parse;

use crate::engine::Puzzle;
use crate::notation::{Block, Fault, Finds, Notation, Notes, Progress, ReadError, write_grid};

pub struct Forms;

impl Notation for Forms {
    fn write(&self, puzzle: &Puzzle) -> String {
        write_grid(&puzzle.givens, puzzle.size())
    }

    fn simplified(&self, text: String) -> String {
        list::flattened(&text)
    }

    fn without_other_fields<'a>(&self, line: &'a str) -> &'a str {
        hodoku::without_library_fields(line)
    }

    fn runs_in(&self, text: &str) -> Result<Finds, Fault> {
        line::find_all(text)
    }

    fn progress_in(&self, line: &str, puzzle: &Puzzle) -> Option<Progress> {
        hodoku::progress(line, puzzle)
    }

    fn notes_at(
        &self,
        lines: &[&str],
        start: usize,
        last: Option<&Puzzle>,
    ) -> Option<Result<Notes, ReadError>> {
        last.and_then(|last| candidates::of_puzzle(lines, start, last))
            .map(Ok)
            .or_else(|| candidates::alone(lines, start))
    }

    fn block_at(&self, lines: &[&str], start: usize, floor: usize) -> Option<Result<Block, ReadError>> {
        Some(grid::read(lines, start, floor)?.map(|(puzzle, next)| (puzzle, start..next)))
    }
}
