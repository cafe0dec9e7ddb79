//! Fill a grid at random, then empty it in symmetric pairs while the solution stays unique.

mod bands;
mod small;

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::GEOMETRY;
use super::ladder::WHOLE_LADDER;
use crate::engine::{Budget, Cell, Cells, Digit, Digits, Grid, HouseKind, Node, Position, Puzzle};
use crate::generate::{Generator, Made};
use bands::Bands;
pub use small::Small;

/// A Gentle puzzle gets clues back until it has a total drawn from these.
const GENTLE_GIVENS: RangeInclusive<usize> = 30..=36;
/// The rarest grade comes from one seed in 43.
const PATIENCE: u64 = 2000;

/// Whatever each seed gives.
pub struct Ungraded;

impl Generator for Ungraded {
    fn size(&self) -> usize {
        GEOMETRY.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Made> {
        Some(Made { puzzle: Draft::new(rng).puzzle(), grade: None })
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }
}

/// Discards what the ladder up to `top_grade` cannot finish. Gentle puzzles get clues back.
pub struct Graded {
    pub top_grade: u8,
}

impl Generator for Graded {
    fn size(&self) -> usize {
        GEOMETRY.size
    }

    fn make(&self, rng: &mut ChaCha8Rng) -> Option<Made> {
        let mut draft = Draft::new(rng);
        let puzzle = draft.puzzle();
        let mut position = Position::start(&puzzle).ok()?;
        let grade = position.climb(&WHOLE_LADDER, self.top_grade);
        if !position.is_full() {
            return None;
        } else if grade > 1 {
            return Some(Made { puzzle, grade: Some(grade) });
        }
        draft.give_clues_back(rng);
        Some(Made { puzzle: draft.puzzle(), grade: Some(grade) })
    }

    fn shares_seeds(&self) -> bool {
        true
    }

    fn patience(&self) -> u64 {
        PATIENCE
    }
}

struct Draft {
    solution: [Digit; 81],
    givens: Cells,
    /// For each digit: its cells in the solution, the givens among them, and the cells that see those.
    cells_of: [Cells; 9],
    holding: [Cells; 9],
    barred: [Cells; 9],
}

impl Draft {
    fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut draft = Self::full(&random_grid(rng));
        for pair in shuffled_pairs(rng) {
            draft.toggle(pair);
            if draft.has_rival_solution(pair) {
                draft.toggle(pair);
            }
        }
        draft
    }

    fn puzzle(&self) -> Puzzle {
        super::puzzle(self.givens.iter().map(|cell| (cell, self.solution[cell.index()])).collect())
    }

    fn full(grid: &Grid) -> Self {
        let (mut solution, mut holding) = ([Digit::from_index(0); 81], [Cells::NONE; 9]);
        for (cell, digit) in grid.entries() {
            solution[cell.index()] = digit;
            holding[digit.index()] |= Cells::of(cell);
        }
        Self {
            solution,
            givens: Cells::square(9),
            cells_of: holding,
            holding,
            barred: holding.map(|cells| Cells::square(9) - cells),
        }
    }

    /// Empties those of `cells` that are given, and gives those that are empty.
    fn toggle(&mut self, cells: Cells) {
        self.givens = (self.givens | cells) - (self.givens & cells);
        for cell in cells {
            let digit = self.solution[cell.index()].index();
            self.holding[digit] = self.holding[digit].with(cell) & self.givens;
            self.barred[digit] = self.holding[digit].iter().map(|holder| GEOMETRY.peers(holder)).collect();
        }
    }

    /// The puzzle was unique with `emptied` given, so a second solution must differ there.
    fn has_rival_solution(&self, emptied: Cells) -> bool {
        let mut doubtful = emptied.iter().filter(|&cell| !self.is_single(cell)).peekable();
        if doubtful.peek().is_none() {
            return false;
        } else if doubtful.clone().any(|cell| self.can_swap_digits(cell)) {
            return true;
        }
        let mut agreeing = Bands::from_sets(&self.holding, &self.barred);
        doubtful.any(|cell| {
            let digit = self.solution[cell.index()];
            let mut differing = agreeing;
            differing.rule_out(cell, digit);
            agreeing.assume(cell, digit);
            differing.explore(&Budget::default(), &mut |_| true) != Ok(false)
        })
    }

    /// Whether the givens alone make this empty cell a naked or hidden single.
    fn is_single(&self, cell: Cell) -> bool {
        let digit = self.solution[cell.index()];
        let other_places = (Cells::square(9) - self.givens - self.barred[digit.index()]).without(cell);
        HouseKind::ALL
            .iter()
            .any(|&kind| !GEOMETRY.cells_of(GEOMETRY.house_of(cell, kind)).meets(other_places))
            || Digits::up_to(9).without(digit).iter().all(|other| self.barred[other.index()].contains(cell))
    }

    /// Whether this empty cell's digit can trade places with another, through empty cells only.
    /// That is the commonest second solution, and it takes no search to find.
    fn can_swap_digits(&self, cell: Cell) -> bool {
        let digit = self.solution[cell.index()];
        let is_candidate = |other: &Digit| !self.barred[other.index()].contains(cell);
        Digits::up_to(9).without(digit).iter().filter(is_candidate).any(|other| {
            let both = self.cells_of[digit.index()] | self.cells_of[other.index()];
            let (mut swapped, mut displaced) = (Cells::NONE, Cells::of(cell));
            while !displaced.meets(self.givens) {
                let Some(next) = (displaced - swapped).first() else { return true };
                swapped |= Cells::of(next);
                displaced |= GEOMETRY.peers(next) & both;
            }
            false
        })
    }

    fn give_clues_back(&mut self, rng: &mut ChaCha8Rng) {
        let total = rng.random_range(GENTLE_GIVENS);
        for pair in shuffled_pairs(rng) {
            let count = self.givens.len();
            if count < total && count + pair.len() <= *GENTLE_GIVENS.end() && !self.givens.meets(pair) {
                self.toggle(pair);
            }
        }
    }
}

/// The cells in pairs half a turn apart. The centre is its own pair.
fn shuffled_pairs(rng: &mut ChaCha8Rng) -> [Cells; 41] {
    let mut pairs =
        std::array::from_fn(|index| Cells::of(Cell::from_index(index)).with(Cell::from_index(80 - index)));
    pairs.shuffle(rng);
    pairs
}

fn random_grid(rng: &mut ChaCha8Rng) -> Grid {
    // The boxes on the diagonal do not constrain each other, so they can be shuffled freely.
    let mut grid = Grid::EMPTY;
    for diagonal_box in HouseKind::Box.numbered(0b100_010_001) {
        let mut digits: [Digit; 9] = std::array::from_fn(Digit::from_index);
        digits.shuffle(rng);
        GEOMETRY.cells_of(diagonal_box).iter().zip(digits).for_each(|(cell, digit)| grid[cell] = Some(digit));
    }
    complete(Bands::new(&grid), &Budget::default(), rng).unwrap_or_else(|| random_grid(rng))
}

fn complete(mut bands: Bands, budget: &Budget, rng: &mut ChaCha8Rng) -> Option<Grid> {
    while bands.propagate(budget) {
        let Some(cell) = bands.empty().first() else { return Some(bands.solution()) };
        let candidates = bands.candidates(cell);
        let digit = candidates.iter().nth(rng.random_range(0..candidates.len()))?;
        let mut trial = bands;
        trial.assume(cell, digit);
        if let Some(grid) = complete(trial, budget, rng) {
            return Some(grid);
        }
        bands.rule_out(cell, digit);
    }
    None
}
