//! A full grid, and which of its cells are still given.

use core::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::bands::Bands;
use crate::engine::{Budget, Cell, Cells, Digit, Digits, Grid, House, HouseKind, Node, Position, Puzzle};
use crate::games::sudoku::ladder::WHOLE_LADDER;
use crate::games::sudoku::{GEOMETRY, puzzle};

/// A Gentle puzzle gets clues back until it has a total drawn from these.
const GENTLE_GIVENS: RangeInclusive<usize> = 30..=36;

pub struct Draft {
    solution: [Digit; 81],
    givens: Cells,
    /// For each digit: its cells in the solution, the givens among them, and the cells of those givens' houses.
    cells_of: [Cells; 9],
    holding: [Cells; 9],
    barred: [Cells; 9],
    /// For each digit, `barred` by boxes, rows and columns. The houses of one kind do not overlap, so
    /// one can be taken away.
    barred_by: [[Cells; 3]; 9],
    /// For each house.
    missing: [Digits; 27],
}

impl Draft {
    pub fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut draft = Self::full(&random_grid(rng));
        let budget = Budget::default();
        for pair in shuffled_pairs(rng) {
            pair.iter().for_each(|&cell| draft.empty(cell));
            if draft.has_rival_solution(pair, &budget) {
                pair.iter().for_each(|&cell| draft.give(cell));
            }
        }
        draft
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle_with(self.givens)
    }

    fn puzzle_with(&self, givens: Cells) -> Puzzle {
        puzzle(givens.iter().map(|cell| (cell, self.solution[cell.index()])).collect())
    }

    /// None if the ladder up to `top_grade` cannot finish it.
    pub fn grade(&self, top_grade: u8) -> Option<u8> {
        let filled = self.filled_by_singles();
        if filled == Cells::square(9) {
            return Some(1);
        } else if top_grade == 1 {
            return None;
        }
        let rest = self.puzzle_with(filled);
        let mut position = Position::start(&rest).ok()?;
        let grade = position.climb(&WHOLE_LADDER, top_grade);
        position.is_full().then_some(grade)
    }

    /// With the givens. Singles finish two drafts in three, and are quicker to find with the solution in
    /// hand: a cell is one once no wrong candidate is left in it, or of its digit in one of its houses.
    fn filled_by_singles(&self) -> Cells {
        let mut empty = Cells::square(9) - self.givens;
        let mut wrong: [Cells; 9] =
            core::array::from_fn(|digit| empty - self.barred[digit] - self.cells_of[digit]);
        loop {
            let before = empty;
            let doubtful = wrong.iter().copied().collect::<Cells>();
            for cell in empty {
                let wrong = &mut wrong[self.solution[cell.index()].index()];
                if !doubtful.contains(cell) | has_house_without(cell, *wrong & empty) {
                    empty -= Cells::of(cell);
                    *wrong -= GEOMETRY.peers(cell);
                }
            }
            if empty == before {
                return Cells::square(9) - empty;
            }
        }
    }

    fn full(grid: &Grid) -> Self {
        let mut solution = [Digit::from_index(0); 81];
        let mut holding = [Cells::NONE; 9];
        for (cell, digit) in grid.entries() {
            solution[cell.index()] = digit;
            holding[digit.index()] |= Cells::of(cell);
        }
        Self {
            solution,
            givens: Cells::square(9),
            cells_of: holding,
            holding,
            barred: [Cells::square(9); 9],
            barred_by: [[Cells::square(9); 3]; 9],
            missing: [Digits::NONE; 27],
        }
    }

    fn empty(&mut self, cell: Cell) {
        let digit = self.solution[cell.index()];
        self.givens -= Cells::of(cell);
        self.holding[digit.index()] -= Cells::of(cell);
        let barred_by = &mut self.barred_by[digit.index()];
        for (barred, house) in barred_by.iter_mut().zip(houses_of(cell)) {
            *barred -= GEOMETRY.cells_of(house);
            self.missing[house.index()] |= Digits::of(digit);
        }
        self.barred[digit.index()] = barred_by.iter().copied().collect();
    }

    fn give(&mut self, cell: Cell) {
        let digit = self.solution[cell.index()];
        self.givens |= Cells::of(cell);
        self.holding[digit.index()] |= Cells::of(cell);
        for (barred, house) in self.barred_by[digit.index()].iter_mut().zip(houses_of(cell)) {
            *barred |= GEOMETRY.cells_of(house);
            self.barred[digit.index()] |= GEOMETRY.cells_of(house);
            self.missing[house.index()] -= Digits::of(digit);
        }
    }

    /// The puzzle was unique with `emptied` given, so a second solution must differ there.
    fn has_rival_solution(&self, emptied: [Cell; 2], budget: &Budget) -> bool {
        let doubtful: Cells = emptied.into_iter().filter(|&cell| !self.is_single(cell)).collect();
        if doubtful.is_empty() {
            return false;
        } else if doubtful.iter().any(|cell| self.can_swap_digits(cell)) {
            return true;
        }
        let mut agreeing = Bands::from_sets(&self.holding, &self.barred);
        doubtful.iter().any(|cell| {
            let digit = self.solution[cell.index()];
            let mut differing = agreeing;
            differing.rule_out(cell, digit);
            agreeing.assume(cell, digit);
            differing.explore(budget, &mut |_| true) != Ok(false)
        })
    }

    /// Whether the givens alone make this empty cell a naked or hidden single.
    fn is_single(&self, cell: Cell) -> bool {
        let digit = self.solution[cell.index()];
        let other_places = (Cells::square(9) - self.givens - self.barred[digit.index()]).without(cell);
        self.wrong_candidates(cell).is_empty() | has_house_without(cell, other_places)
    }

    fn wrong_candidates(&self, cell: Cell) -> Digits {
        let others = Digits::up_to(9).without(self.solution[cell.index()]);
        houses_of(cell).iter().fold(others, |rest, house| rest & self.missing[house.index()])
    }

    /// Whether this empty cell's digit can trade places with another, through empty cells only.
    /// That is the commonest second solution, and it takes no search to find.
    fn can_swap_digits(&self, cell: Cell) -> bool {
        let digit = self.solution[cell.index()];
        self.wrong_candidates(cell).iter().any(|other| {
            let both = self.cells_of[digit.index()] | self.cells_of[other.index()];
            let mut swapped = Cells::NONE;
            let mut displaced = Cells::of(cell);
            while !displaced.meets(self.givens) {
                let Some(next) = (displaced - swapped).first() else { return true };
                swapped |= Cells::of(next);
                displaced |= GEOMETRY.peers(next) & both;
            }
            false
        })
    }

    pub fn give_clues_back(&mut self, rng: &mut ChaCha8Rng) {
        let total = rng.random_range(GENTLE_GIVENS);
        for pair in shuffled_pairs(rng) {
            let count = self.givens.len();
            let cells = Cells::from_iter(pair);
            if count < total && count + cells.len() <= *GENTLE_GIVENS.end() && !self.givens.meets(cells) {
                cells.iter().for_each(|cell| self.give(cell));
            }
        }
    }
}

fn houses_of(cell: Cell) -> [House; 3] {
    let house = |kind| GEOMETRY.house_of(cell, kind);
    [house(HouseKind::Box), house(HouseKind::Row), house(HouseKind::Column)]
}

/// It looks at all three, which is quicker than a branch that cannot be predicted.
fn has_house_without(cell: Cell, cells: Cells) -> bool {
    houses_of(cell).iter().fold(false, |found, &house| found | !GEOMETRY.cells_of(house).meets(cells))
}

/// The cells in pairs half a turn apart. The centre is paired with itself.
fn shuffled_pairs(rng: &mut ChaCha8Rng) -> [[Cell; 2]; 41] {
    let mut pairs = core::array::from_fn(|index| [Cell::from_index(index), Cell::from_index(80 - index)]);
    pairs.shuffle(rng);
    pairs
}

fn random_grid(rng: &mut ChaCha8Rng) -> Grid {
    // The boxes on the diagonal do not constrain each other, so they can be shuffled freely.
    let mut grid = Grid::EMPTY;
    for diagonal_box in HouseKind::Box.numbered(0b100_010_001) {
        let mut digits: [Digit; 9] = core::array::from_fn(Digit::from_index);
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
        let mut branch = bands;
        branch.assume(cell, digit);
        if let Some(grid) = complete(branch, budget, rng) {
            return Some(grid);
        }
        bands.rule_out(cell, digit);
    }
    None
}
