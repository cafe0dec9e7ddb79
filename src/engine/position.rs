//! A puzzle part-way solved: its digits and the candidates of its empty cells.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::budget::Budget;
use super::cages::{Filling, Fillings, MAX_FILLINGS};
use super::rules::Options;
use super::{Cage, Cell, Cells, Digit, Digits, Geometry, Grid, House, Puzzle, Solutions, Step, TooMuchWork};

#[derive(Clone)]
pub struct Position<'p> {
    pub puzzle: &'p Puzzle,
    pub budget: Budget,
    grid: Grid,
    empty: Cells,
    /// The candidates are kept both by cell and by digit, because rungs ask in both ways.
    candidates: [Digits; 81],
    places: [Cells; 9],
    filled_with: [Cells; 9],
    /// For each cage. They follow from the candidates, and are kept only to save work.
    fillings: Vec<Fillings>,
    /// Cells that have changed since the fillings were last brought up to date.
    touched: Cells,
    has_one_solution: OnceCell<bool>,
}

impl<'p> Position<'p> {
    /// The givens, with every legal candidate.
    pub fn start(puzzle: &'p Puzzle) -> Result<Self, TooMuchWork> {
        Self::new(puzzle, &puzzle.givens, &[])
    }

    /// The digits of `grid`, with every legal candidate that is not `struck`.
    pub fn new(puzzle: &'p Puzzle, grid: &Grid, struck: &[(Cell, Digits)]) -> Result<Self, TooMuchWork> {
        let mut position = Self::without_fillings(puzzle, grid);
        for &(cell, digits) in struck {
            position.strike(cell, digits);
        }
        let mut room = MAX_FILLINGS;
        for cage in &puzzle.cages {
            let fillings = Fillings::of(cage, puzzle, position.options(cage), room, &position.budget)?;
            room = room.saturating_sub(fillings.all().len());
            position.fillings.push(fillings);
        }
        position.touched = Cells::NONE;
        Ok(position)
    }

    /// As `start`, from each cage's fillings in an empty grid. A generator changes a few cages at a
    /// time, and need not list the others again.
    pub fn start_with(puzzle: &'p Puzzle, fillings: Vec<Fillings>) -> Self {
        let unlisted = Self::without_fillings(puzzle, &puzzle.givens);
        let mut position = Self { fillings, touched: puzzle.cells(), ..unlisted };
        position.update_fillings();
        position
    }

    /// The givens, for one who goes by what each cell sees and not by the cages' clues. It has no fillings.
    pub fn ignoring_clues(puzzle: &'p Puzzle) -> Self {
        Self::without_fillings(puzzle, &puzzle.givens)
    }

    fn without_fillings(puzzle: &'p Puzzle, grid: &Grid) -> Self {
        let mut position = Self {
            puzzle,
            budget: Budget::for_puzzle(puzzle),
            grid: Grid::EMPTY,
            empty: puzzle.cells(),
            candidates: [Digits::NONE; 81],
            places: [Cells::NONE; 9],
            filled_with: [Cells::NONE; 9],
            fillings: Vec::new(),
            touched: Cells::NONE,
            has_one_solution: OnceCell::new(),
        };
        position.places[..puzzle.size()].fill(position.empty);
        for cell in position.empty {
            position.candidates[cell.index()] = puzzle.digits();
        }
        for (cell, digit) in grid.entries() {
            position.place(cell, digit);
        }
        position
    }

    /// A copy whose further work is counted apart.
    pub fn with_own_budget(&self) -> Self {
        let budget = Budget::for_puzzle(self.puzzle);
        budget.spend(self.budget.spent() as usize);
        Self { budget, ..self.clone() }
    }

    pub fn geometry(&self) -> Geometry<'p> {
        self.puzzle.geometry()
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn is_full(&self) -> bool {
        self.empty.is_empty()
    }

    /// Whether search proves that the puzzle has just one. Nothing else of the search is kept.
    pub fn has_one_solution(&self) -> bool {
        *self
            .has_one_solution
            .get_or_init(|| Solutions::of(self.puzzle).is_ok_and(|found| found.count() == 1))
    }

    /// A filled cell has none.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[cell.index()]
    }

    /// The empty cells that have this candidate.
    pub fn places(&self, digit: Digit) -> Cells {
        self.places[digit.index()]
    }

    /// Those of each digit.
    pub(super) fn all_places(&self) -> [Cells; 9] {
        self.places
    }

    pub fn places_in(&self, house: House, digit: Digit) -> Cells {
        self.places(digit) & self.geometry().cells_of(house)
    }

    /// The candidates that any of these cells has.
    pub fn candidates_in(&self, cells: Cells) -> Digits {
        cells.iter().map(|cell| self.candidates(cell)).collect()
    }

    /// The candidates that just one of these cells has.
    pub fn lone_digits(&self, cells: Cells) -> Digits {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for cell in cells {
            twice |= once & self.candidates(cell);
            once |= self.candidates(cell);
        }
        once - twice
    }

    /// The cells that have just this many candidates.
    pub fn with_candidates(&self, count: usize) -> Cells {
        self.empty.iter().filter(|&cell| self.candidates(cell).len() == count).collect()
    }

    /// The places of a digit that see all of `cells`.
    pub fn places_seeing(&self, cells: Cells, digit: Digit) -> Cells {
        cells.iter().fold(self.places(digit), |rest, cell| rest & self.puzzle.peers(cell))
    }

    pub fn filled_with(&self, digit: Digit) -> Cells {
        self.filled_with[digit.index()]
    }

    /// The cages with their numbers, less those that are full.
    pub fn open_cages(&self) -> impl Iterator<Item = (usize, &'p Cage)> + use<'p> {
        self.puzzle.cages_meeting(self.empty)
    }

    /// Those of the open cages whose every filling is known.
    pub fn listed_cages(&self) -> impl Iterator<Item = (usize, &'p Cage)> {
        self.open_cages().filter(|&(number, _)| self.fillings[number].is_listed)
    }

    /// The ways in which a cage can still be filled, or one for its combination if they are not listed.
    /// Looking costs work.
    pub fn fillings(&self, cage: usize) -> &[Filling] {
        let fillings = self.fillings[cage].all();
        self.budget.spend(fillings.len());
        fillings
    }

    pub(super) fn stored_fillings(&self, cage: usize) -> &Fillings {
        &self.fillings[cage]
    }

    /// For each cell of a cage, the digits that some filling gives it.
    pub fn support(&self, cage: usize) -> Filling {
        self.fillings[cage].support()
    }

    pub fn apply(&mut self, step: &Step) {
        if let Some((cell, digit)) = step.place {
            self.place(cell, digit);
        }
        self.strike_all(&step.strikes);
    }

    pub fn strike_all(&mut self, strikes: &[(Cell, Digits)]) {
        for &(cell, digits) in strikes {
            self.strike(cell, digits);
        }
        self.update_fillings();
    }

    /// Leaves the fillings stale until `update_fillings`.
    pub fn place(&mut self, cell: Cell, digit: Digit) {
        self.strike(cell, self.candidates(cell));
        self.grid[cell] = Some(digit);
        self.empty -= Cells::of(cell);
        self.filled_with[digit.index()] |= Cells::of(cell);
        let peers = self.places(digit) & self.puzzle.peers(cell);
        self.places[digit.index()] -= peers;
        self.touched |= peers;
        for peer in peers {
            self.candidates[peer.index()] -= Digits::of(digit);
        }
    }

    /// Leaves the fillings stale until `update_fillings`.
    pub fn strike(&mut self, cell: Cell, digits: Digits) {
        let only_cell = Cells::of(cell);
        for digit in digits {
            self.places[digit.index()] -= only_cell;
        }
        self.candidates[cell.index()] -= digits;
        self.touched |= only_cell;
    }

    /// The cells that have changed since `update_fillings`.
    pub(super) fn touched(&self) -> Cells {
        self.touched
    }

    pub(super) fn update_fillings(&mut self) {
        for (number, cage) in self.puzzle.cages_meeting(core::mem::take(&mut self.touched)) {
            let options = self.options(cage);
            let fillings = &mut self.fillings[number];
            if fillings.is_listed {
                fillings.keep_within(options, &self.budget);
            } else if let Ok(fewer) = Fillings::of(cage, self.puzzle, options, MAX_FILLINGS, &self.budget) {
                *fillings = fewer;
            }
        }
    }

    pub fn all_options(&self) -> Options {
        Options::from_fn(|cell| self.grid[cell].map_or(self.candidates(cell), Digits::of))
    }

    /// For each cell of a cage, its digit or else its candidates.
    pub fn options(&self, cage: &Cage) -> Filling {
        cage.cells.iter().map(|cell| self.grid[cell].map_or(self.candidates(cell), Digits::of)).collect()
    }
}
