//! Algorithm X: take an option of the scarcest constraint, and afterwards go on without it.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem::take;

use anyhow::{Result, ensure};

use super::board::{Board, Cell, CellBits, MOST_CELLS, cells_in, digit_bit, digits_in, is_single, lowest};
use super::problem::Problem;
use crate::proof::DigitBits;

/// Counting ends here, since a second solution already disproves a puzzle.
const ENOUGH: usize = 2;
/// That of asking a demand, beyond what it counts for itself.
const COST_OF_A_DEMAND: usize = 10;

struct Search<'a> {
    problem: &'a Problem,
    /// For each cell, how often it has had a part in a dead end.
    failures: [u32; MOST_CELLS],
    solutions: Vec<String>,
    work_left: usize,
}

pub fn solutions(problem: &Problem, work_limit: usize) -> Result<Vec<String>> {
    let mut search =
        Search { problem, failures: [0; MOST_CELLS], solutions: Vec::new(), work_left: work_limit };
    let mut board = Board::new(problem.every_digit(), &problem.rivals);
    let mut options = problem.options.iter().enumerate();
    if options.all(|(cell, &digits)| board.keep(cell, digits).is_some())
        && search.reduce(&mut board).is_some()
    {
        search.go_deeper(board)?;
    }
    Ok(search.solutions)
}

impl Search<'_> {
    fn go_deeper(&mut self, mut board: Board) -> Result<()> {
        while let Some((cell, digit)) = self.scarcest(&board) {
            ensure!(self.work_left > 0, "the second proof needs more work than its limit allows");
            let mut branch = board.clone();
            if self.choose(cell, digit, &mut branch) {
                self.go_deeper(branch)?;
            }
            if self.solutions.len() == ENOUGH || !self.choose(cell, !digit, &mut board) {
                return Ok(());
            }
        }
        let digits = &board.digits[..self.problem.options.len()];
        self.solutions.push(digits.iter().map(|&digit| char::from(b'0' + lowest(digit) as u8)).collect());
        Ok(())
    }

    /// False at a dead end.
    fn choose(&mut self, cell: Cell, digits: DigitBits, board: &mut Board) -> bool {
        let is_open = board.keep(cell, digits).and_then(|()| self.reduce(board)).is_some();
        self.work_left = self.work_left.saturating_sub(take(&mut board.work) + MOST_CELLS);
        self.failures[cell] += u32::from(!is_open);
        is_open
    }

    /// An option of the cell with the fewest for its failures, since a dead end is best found early.
    fn scarcest(&self, board: &Board) -> Option<(Cell, DigitBits)> {
        let open = (0..self.problem.options.len()).filter(|&cell| !is_single(board.digits[cell]));
        let scarcity = |cell: Cell| board.digits[cell].count_ones() as f32 / (1 + self.failures[cell]) as f32;
        let (_, cell) =
            open.map(|cell| (scarcity(cell), cell)).min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((cell, digit_bit(lowest(board.digits[cell]))))
    }

    /// Drops options until nothing more follows. `None` if there is no solution.
    fn reduce(&mut self, board: &mut Board) -> Option<()> {
        while board.changed != 0 {
            let mut changed = 0;
            while board.changed != 0 {
                let latest = take(&mut board.changed);
                changed |= latest;
                for (cells, house) in &self.problem.houses {
                    if cells & latest != 0 {
                        self.cover_house(house, board).or_else(|| self.blame(*cells))?;
                    }
                }
            }
            board.work += self.problem.demands.len();
            for (cells, demand) in &self.problem.demands {
                if cells & (changed | board.changed) != 0 {
                    board.work += COST_OF_A_DEMAND;
                    demand.prune(board).or_else(|| self.blame(*cells))?;
                }
            }
        }
        Some(())
    }

    /// Takes each option that is the house's only one for its digit. `None` if a digit has none.
    fn cover_house(&self, house: &[Cell], board: &mut Board) -> Option<()> {
        let (mut once, mut twice, mut taken) = (0, 0, 0);
        for digits in house.iter().map(|&cell| board.digits[cell]) {
            twice |= once & digits;
            once |= digits;
            taken |= if is_single(digits) { digits } else { 0 };
        }
        board.work += house.len();
        (once == self.problem.every_digit()).then_some(())?;
        digits_in(once & !twice & !taken).map(digit_bit).try_for_each(|digit| {
            let cell = house.iter().find(|&&cell| board.digits[cell] & digit != 0)?;
            board.keep(*cell, digit)
        })
    }

    fn blame(&mut self, cells: CellBits) -> Option<()> {
        cells_in(cells).for_each(|cell| self.failures[cell] += 1);
        None
    }
}
