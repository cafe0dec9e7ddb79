//! The canonical text is the Keen ID.

mod keen;

pub use keen::{parse, write};

use crate::engine::{Cage, Cells, Game, Operation};
use crate::notation::cages::checked;
use crate::notation::clues::Clue;
use crate::notation::letter_map::LetterMap;
use crate::notation::{Claim, Fault, Finds, Notation};

pub struct Forms;

impl Notation for Forms {
    fn ids_in(&self, line: &str) -> Result<Finds, Fault> {
        keen::find_all(line)
    }

    fn check_beside_ids(&self, text: &str) -> Result<(), Fault> {
        keen::check_for_remains(text)
    }

    fn map_names(&self) -> Option<(Game, &'static [&'static str])> {
        Some((super::GAME, &["calcudoku", "kenken", "mathdoku", "kendoku"]))
    }

    fn of_map(&self, map: &LetterMap) -> Option<Claim> {
        let is_usual = !map.has_bare_sums();
        let cages = map.cages(&|name, cells: Cells, Clue { operation, target, .. }| {
            let unwritten = (cells.len() == 1 || !is_usual).then_some(Operation::Add);
            let operation = operation.or(unwritten).ok_or(Fault::MissingOperation(name))?;
            checked(name, Cage::new(cells, operation, target), map.size)
        });
        Some(Claim { is_usual, puzzle: cages.map(|cages| super::puzzle(map.size, cages)) })
    }
}
