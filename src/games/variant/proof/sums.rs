//! Demands that add digits up. Each sum is in parts, whose cells all differ and so have a set of digits.

use alloc::vec::Vec;
use core::iter::successors;

use super::board::{Board, Cell, digits_in, is_single};
use super::demands::{Demand, deal, keep_sets};
use super::problem::Problem;
use crate::proof::DigitBits;

/// That of going through a part's sets, for each of its cells.
const COST_OF_A_CELL: usize = 8;

/// A bit for each total, with 0 lowest.
type TotalBits = u64;

pub fn total_of(set: DigitBits) -> usize {
    digits_in(set).sum()
}

/// The empty one too.
pub fn subsets(digits: DigitBits) -> impl Iterator<Item = DigitBits> {
    successors(Some(digits), move |set| Some(set.checked_sub(1)? & digits))
}

/// Those that a part might have, going by its cells' options between them.
fn sets_for(part: &[Cell], board: &Board) -> impl Iterator<Item = DigitBits> + use<> {
    let (mut settled, mut open) = (0, 0);
    for digits in part.iter().map(|&cell| board.digits[cell]) {
        *if is_single(digits) { &mut settled } else { &mut open } |= digits;
    }
    let count = part.len();
    let sets = SETS_BY_LENGTH[count].iter().copied().take_while(|&set| set != 0);
    sets.filter(move |set| set & !open == settled)
}

/// For each number of digits, the sets that have so many, and then zeros.
static SETS_BY_LENGTH: [[DigitBits; 126]; 10] = {
    let (mut table, mut counts) = ([[0; 126]; 10], [0; 10]);
    let mut set: DigitBits = 1;
    while set < 1 << 9 {
        let length = set.count_ones() as usize;
        table[length][counts[length]] = set;
        counts[length] += 1;
        set += 1;
    }
    table
};

/// `None` if it has none.
fn totals(part: &[Cell], board: &mut Board) -> Option<TotalBits> {
    board.work += COST_OF_A_CELL * part.len();
    if let &[cell] = part {
        return Some(TotalBits::from(board.digits[cell]) << 1);
    }
    let mut totals = 0;
    for set in sets_for(part, board) {
        board.work += part.len();
        let total = 1 << total_of(set);
        if totals & total == 0 && deal(set, part, [set; 9], board).is_some() {
            totals |= total;
        }
    }
    (totals != 0).then_some(totals)
}

fn keep_totals(part: &[Cell], totals: TotalBits, board: &mut Board) -> Option<()> {
    if let &[cell] = part {
        return board.keep(cell, (totals >> 1) as DigitBits);
    }
    board.work += COST_OF_A_CELL * part.len();
    keep_sets(part, sets_for(part, board).filter(|&set| totals >> total_of(set) & 1 == 1), board)
}

/// Parts that have one total.
pub struct EqualTotals(pub Vec<Vec<Cell>>);

impl Demand for EqualTotals {
    fn prune(&self, board: &mut Board) -> Option<()> {
        let shared =
            self.0.iter().try_fold(TotalBits::MAX, |shared, part| Some(shared & totals(part, board)?))?;
        self.0.iter().try_for_each(|part| keep_totals(part, shared, board))
    }
}

/// The parts' totals, each times its weight, make the target.
pub struct WeightedSum {
    parts: Vec<(isize, Vec<Cell>)>,
    target: isize,
}

impl WeightedSum {
    /// `terms` has each cell with a weight. A cell may come more than once.
    pub fn new(terms: &[(Cell, isize)], target: isize, problem: &Problem) -> Self {
        let mut parts: Vec<(isize, Vec<Cell>)> = Vec::new();
        for cell in 0..problem.size * problem.size {
            let weight = terms.iter().filter(|term| term.0 == cell).map(|term| term.1).sum();
            let takes_it = |(own, part): &&mut (isize, Vec<Cell>)| {
                *own == weight
                    && part.len() < problem.size
                    && part.iter().all(|&other| problem.are_rivals(cell, other))
            };
            match parts.iter_mut().find(takes_it) {
                Some((_, part)) => part.push(cell),
                None if weight != 0 => parts.push((weight, Vec::from([cell]))),
                None => {}
            }
        }
        Self { parts, target }
    }
}

/// The least and the most that a part with these totals adds.
fn reach(weight: isize, totals: TotalBits) -> (isize, isize) {
    let ends = [totals.trailing_zeros(), totals.ilog2()].map(|total| weight * total as isize);
    (ends[0].min(ends[1]), ends[0].max(ends[1]))
}

impl Demand for WeightedSum {
    fn prune(&self, board: &mut Board) -> Option<()> {
        let each: Vec<TotalBits> =
            self.parts.iter().map(|(_, part)| totals(part, board)).collect::<Option<_>>()?;
        let reaches = || self.parts.iter().zip(&each).map(|((weight, _), &totals)| reach(*weight, totals));
        let room_above = self.target - reaches().map(|(least, _)| least).sum::<isize>();
        let room_below = reaches().map(|(_, most)| most).sum::<isize>() - self.target;
        (room_above >= 0 && room_below >= 0).then_some(())?;
        for ((weight, part), (least, most)) in self.parts.iter().zip(reaches()) {
            if most - least > room_above.min(room_below) {
                let window = most - room_below..=least + room_above;
                let fitting = (1..=45).filter(|total| window.contains(&(weight * total)));
                keep_totals(part, fitting.map(|total| 1 << total).sum(), board)?;
            }
        }
        Some(())
    }
}
