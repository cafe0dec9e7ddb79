//! The canonical text is the Keen ID.

mod keen;
mod letter_map;

use alloc::string::String;

pub use keen::parse;

use crate::engine::Puzzle;
use crate::notation::{Block, Fault, Finds, Notation, ReadError};

pub struct Forms;

impl Notation for Forms {
    fn write(&self, puzzle: &Puzzle) -> String {
        keen::write(puzzle)
    }

    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        keen::find_all(line)
    }

    fn check_beside_ids(&self, text: &str) -> Result<(), Fault> {
        keen::check_for_remains(text)
    }

    fn block_at(&self, lines: &[&str], start: usize, _floor: usize) -> Option<Result<Block, ReadError>> {
        letter_map::read(lines, start)
    }
}
