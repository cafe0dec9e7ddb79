//! A random solution, or none if it is not soon found.
//!
//! The work is counted in guesses, so that a quicker engine gives a seed the same puzzle.

use core::cell::LazyCell;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::engine::{Cell, Cells, Digits, Grid, Position, Puzzle};
use crate::games::variant::ladder::STANDARD_LADDER;

pub fn solution(puzzle: &Puzzle, guesses: usize, rng: &mut ChaCha8Rng) -> Option<Grid> {
    other_solution(puzzle, &Grid::EMPTY, guesses, rng)
}

pub fn other_solution(puzzle: &Puzzle, known: &Grid, guesses: usize, rng: &mut ChaCha8Rng) -> Option<Grid> {
    let mut filler = Filler { known, guesses, weights: [1; 81], rng };
    for constraint in puzzle.constraints() {
        constraint.cells.iter().for_each(|cell| filler.weights[cell.index()] += 1);
    }
    filler.fill(Position::start(puzzle).ok()?)
}

struct Filler<'a> {
    known: &'a Grid,
    /// How many are left.
    guesses: usize,
    /// Guesses go back to the cells where they have failed.
    weights: [usize; 81],
    rng: &'a mut ChaCha8Rng,
}

impl Filler<'_> {
    fn fill(&mut self, mut position: Position) -> Option<Grid> {
        while settle(&mut position) {
            let Some(cell) = self.tightest_cell(&position) else {
                return Some(*position.grid()).filter(|grid| grid != self.known);
            };
            self.guesses = self.guesses.checked_sub(1)?;
            let candidates = position.candidates(cell);
            let digit = candidates.iter().nth(self.rng.random_range(0..candidates.len()))?;
            let mut branch = position.clone();
            branch.place(cell, digit);
            if let found @ Some(_) = self.fill(branch) {
                return found;
            }
            self.weights[cell.index()] += 1;
            position.strike(cell, Digits::of(digit));
        }
        None
    }

    fn tightest_cell(&self, position: &Position) -> Option<Cell> {
        let merit = |cell: &Cell| (self.weights[cell.index()] << 8) / position.candidates(*cell).len();
        position.empty().iter().max_by_key(merit)
    }
}

/// Draws the first tier's conclusions. False if they break a rule.
fn settle(position: &mut Position) -> bool {
    position.climb(&STANDARD_LADDER, 1);
    let geometry = position.geometry();
    let empty = position.empty();
    let has_room = |house| {
        let open = geometry.cells_of(house) & empty;
        position.candidates_in(open).len() >= open.len()
    };
    empty.iter().all(|cell| !position.candidates(cell).is_empty())
        && geometry.houses().iter().all(has_room)
        && meets_full_clues(position)
}

/// Singles that are placed together may fill a clue's cells before it is asked about them.
fn meets_full_clues(position: &Position) -> bool {
    let Position { puzzle, budget, .. } = position;
    let sum_in = |cells: Cells| -> u32 {
        cells.iter().filter_map(|cell| position.grid()[cell]).map(|digit| digit.value()).sum()
    };
    let mut cages = puzzle.cages.iter().filter(|cage| !cage.cells.meets(position.empty()));
    let mut constraints = puzzle.constraints().iter().filter(|each| !each.cells.meets(position.empty()));
    let options = LazyCell::new(|| position.all_options());
    cages.all(|cage| sum_in(cage.cells) == cage.target)
        && constraints.all(|constraint| constraint.can_be_met(*options, budget))
}
