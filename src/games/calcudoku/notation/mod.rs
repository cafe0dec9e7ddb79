//! The canonical text is the Keen ID.

mod keen;

use alloc::string::String;

pub use keen::parse;

use crate::engine::{Cage, Cells, Operation, Puzzle};
use crate::notation::cages::checked;
use crate::notation::clues::Clue;
use crate::notation::{Block, Fault, Finds, Notation, ReadError, letter_map};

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
        let map = match letter_map::read(lines, start)? {
            Ok(map) if map.has_bare_sums() => return None,
            Ok(map) => map,
            Err(error) => return Some(Err(error)),
        };
        let cages = map.cages(&|name, cells: Cells, Clue { operation, target, .. }| {
            let operation =
                operation.or(cells.only().map(|_| Operation::Add)).ok_or(Fault::MissingOperation(name))?;
            checked(name, Cage::new(cells, operation, target), map.size)
        });
        Some(cages.map(|cages| (super::puzzle(map.size, cages), map.lines)))
    }
}
