//! Cut a random solution into cages, then mend the cut until it has the wanted grade.
//!
//! A puzzle that the ladder finishes has one solution, so no search is needed here.

mod cutter;
mod latin_square;

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;

use super::ladder::WHOLE_LADDER;
use crate::engine::cages::Fillings;
use crate::engine::{Cage, Cells, Operation, Position, Puzzle};
use crate::generate::{Generated, Generator};
use cutter::Cutter;

/// A seed is discarded after this many cuts for each cell of the grid.
const CUTS_PER_CELL: usize = 12;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub size: usize,
    pub grade: u8,
    pub operations: Vec<Operation>,
    pub hides_operations: bool,
    pub max_cage: usize,
    /// At least one cage has this many cells, or more.
    pub min_largest_cage: usize,
    /// The most one-cell cages.
    pub max_singles: usize,
}

impl Recipe {
    pub fn new(size: usize, grade: u8) -> Self {
        let (max_cage, max_singles) = if size < 6 { (3, 3) } else { (5, 2) };
        Self {
            size,
            grade,
            operations: Operation::ALL.into(),
            hides_operations: false,
            max_cage,
            min_largest_cage: 2,
            max_singles,
        }
    }

    fn as_shown(&self, cage: &Cage) -> Cage {
        let is_hidden = self.hides_operations && cage.cells.len() > 1;
        Cage { operation: if is_hidden { Operation::Hidden } else { cage.operation }, ..*cage }
    }
}

impl Generator for Recipe {
    fn size(&self) -> usize {
        self.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        // Levels that start from the same seed should not share their solutions.
        rng.set_stream(self.grade.into());
        Some(Generated { puzzle: cut_to_grade(self, rng)?, grade: Some(self.grade) })
    }

    fn patience(&self) -> u64 {
        400
    }

    fn allows(&self, puzzle: &Puzzle) -> bool {
        let operations = if self.hides_operations { &[Operation::Hidden] } else { &self.operations[..] };
        let is_allowed =
            |cage: &Cage| cage.cells.len() <= self.max_cage && operations.contains(&cage.operation);
        puzzle.cages.iter().filter(|cage| cage.cells.len() > 1).all(is_allowed)
    }
}

fn cut_to_grade(recipe: &Recipe, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
    let grid = Cells::square(recipe.size);
    let mut cutter = Cutter { recipe, solution: latin_square::random(recipe.size, rng), rng };
    // The best cut so far, its cages' fillings, and the cells that the wanted tiers leave empty in it.
    let mut cages = Vec::new();
    let mut fillings: Vec<Fillings> = Vec::new();
    let mut unsolved = grid;
    for _ in 0..CUTS_PER_CELL * grid.len() {
        // Where the ladder is stuck, mend there. A puzzle that is too easy may change anywhere.
        let focus = if unsolved.is_empty() { grid } else { unsolved };
        let Some(recut) = cutter.recut(&cages, focus) else { continue };
        let puzzle = super::puzzle(recipe.size, recut.iter().map(|cage| recipe.as_shown(cage)).collect());
        let list = |cage: &Cage| match cages.iter().position(|old| old == cage) {
            Some(number) => Ok(fillings[number].clone()),
            None => Fillings::in_empty_grid(&recipe.as_shown(cage), &puzzle),
        };
        let Ok(listed) = recut.iter().map(list).collect::<Result<Vec<_>, _>>() else { continue };
        let mut position = Position::start_with(&puzzle, listed.clone());
        let tier = position.climb(&WHOLE_LADDER, recipe.grade);
        let left = position.empty();
        if left.is_empty() && tier == recipe.grade {
            return Some(puzzle);
        }
        if left.len() <= focus.len() {
            (cages, fillings, unsolved) = (recut, listed, left);
        }
    }
    None
}
