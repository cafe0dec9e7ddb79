//! Cut a random solution into cages, then mend the cut until it has the wanted grade.
//!
//! A puzzle that the ladder finishes has one solution, so no search is needed here.

mod cutter;

use alloc::vec::Vec;

use rand_chacha::ChaCha8Rng;

use super::ladder::WHOLE_LADDER;
use crate::engine::cages::Fillings;
use crate::engine::{Cage, Cells, Geometry, Grid, Path, Position, Puzzle, STANDARD_TIERS};
use crate::generate::{Generated, Generator, random_solution};
use cutter::Cutter;

/// A seed is discarded after this many cuts for each cell of the grid.
const CUTS_PER_CELL: usize = 3;
/// To check a claim or a clash, a player goes through the orders of a cage's digits one by one.
const MOST_ORDERS_TO_GO_THROUGH: usize = 48;

#[derive(Clone, Debug)]
pub struct Recipe {
    pub geometry: Geometry<'static>,
    pub grade: u8,
    pub max_cage: usize,
    /// The most one-cell cages. Solo refuses an ID that has one.
    pub max_singles: usize,
}

impl Recipe {
    pub fn new(geometry: Geometry<'static>, grade: u8) -> Self {
        Self { geometry, grade, max_cage: geometry.size / 2 + 1, max_singles: 0 }
    }
}

impl Generator for Recipe {
    fn size(&self) -> usize {
        self.geometry.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Generated> {
        // Levels that start from the same seed should not share their solutions.
        rng.set_stream(self.grade.into());
        Some(Generated { puzzle: cut_to_grade(self, rng)?, grade: Some(self.grade) })
    }

    fn patience(&self) -> u64 {
        200
    }

    fn allows(&self, puzzle: &Puzzle) -> bool {
        puzzle.cages.iter().all(|cage| cage.cells.len() <= self.max_cage)
    }
}

fn cut_to_grade(recipe: &Recipe, rng: &mut ChaCha8Rng) -> Option<Puzzle> {
    let grid = Cells::square(recipe.size());
    let mut cutter = Cutter { recipe, solution: random_solution(recipe.geometry, rng), rng };
    // The best cut so far, its cages' fillings, and the cells that the wanted tiers leave empty in it.
    let mut cages = Vec::new();
    let mut fillings: Vec<Fillings> = Vec::new();
    let mut unsolved = grid;
    for _ in 0..CUTS_PER_CELL * grid.len() {
        // Where the ladder is stuck, mend there. A puzzle that is too easy may change anywhere.
        let focus = if unsolved.is_empty() { grid } else { unsolved };
        let Some(recut) = cutter.recut(&cages, focus) else { continue };
        let puzzle = super::puzzle(recipe.geometry, Grid::EMPTY, recut);
        let list = |cage: &Cage| match cages.iter().position(|old| old == cage) {
            Some(number) => Ok(fillings[number].clone()),
            None => Fillings::in_empty_grid(cage, &puzzle),
        };
        let Ok(listed) = puzzle.cages.iter().map(list).collect::<Result<Vec<_>, _>>() else { continue };
        let mut position = Position::start_with(&puzzle, listed.clone());
        let tier = position.climb(&WHOLE_LADDER, recipe.grade);
        let left = position.empty();
        if left.is_empty() && tier == recipe.grade && (tier < 3 || is_fair_at_grade(&puzzle, tier)) {
            return Some(puzzle);
        }
        if left.len() <= focus.len() {
            (cages, fillings, unsolved) = (puzzle.cages, listed, left);
        }
    }
    None
}

/// A placed digit can break up the cells that stick out of a region, so from the tier where those count,
/// the order of the steps may matter. The ladder's own order then has the last word.
fn is_fair_at_grade(puzzle: &Puzzle, grade: u8) -> bool {
    let mut most_orders = 0;
    let path = Path::visiting(puzzle, &WHOLE_LADDER, &mut |position, step| {
        if step.rung.tier == STANDARD_TIERS {
            let cages = step.evidence.cage.into_iter().chain(step.evidence.rival);
            most_orders = cages.map(|cage| position.fillings(cage).len()).fold(most_orders, usize::max);
        }
    });
    most_orders <= MOST_ORDERS_TO_GO_THROUGH && path.is_ok_and(|path| path.grade() == Some(grade))
}
