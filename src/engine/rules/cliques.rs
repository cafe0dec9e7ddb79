//! Cells that all see each other, and so all differ, and what they can add up to.

use alloc::vec::Vec;

use super::digit_sets::HIGHEST_SUM;
use super::{DigitSets, Options};
use crate::engine::{Cells, Digits, Puzzle};

/// Up to this many cells, going through the orders of their digits is quicker than going by sets.
const FEW_CELLS: usize = 3;

/// Splits the cells into groups, largest first, in each of which every cell sees every other.
pub fn cliques(mut cells: Cells, puzzle: &Puzzle) -> Vec<Cells> {
    let geometry = puzzle.geometry();
    let mut found = Vec::new();
    while !cells.is_empty() {
        let grown = |house| {
            let join = |clique: Cells, cell| {
                if clique.is_within(puzzle.peers(cell)) { clique.with(cell) } else { clique }
            };
            cells.iter().fold(geometry.cells_of(house) & cells, join)
        };
        let houses = geometry.houses().iter().filter(|&house| geometry.cells_of(house).meets(cells));
        let largest = houses.map(grown).max_by_key(|clique| clique.len()).unwrap_or(cells);
        found.push(largest);
        cells -= largest;
    }
    found
}

/// A bit for each sum that such cells can make.
pub fn sums_of(cells: Cells, options: &Options) -> u64 {
    if let Some(few) = Few::of(cells, options) {
        return sums_without(Digits::NONE, few.slots());
    }
    let sets = DigitSets::held_by(cells, options);
    let possible = (0..=HIGHEST_SUM as u32).filter(|&sum| !(sets & DigitSets::making(sum)).is_empty());
    possible.fold(0, |sums, sum| sums | 1 << sum)
}

/// Leaves such cells the digits with which they make one of those sums. False if they cannot.
pub fn keep_sums(cells: Cells, sums: u64, options: &mut Options) -> bool {
    if let Some(few) = Few::of(cells, options) {
        let mut kept = [Digits::NONE; FEW_CELLS];
        find_ways(sums, Digits::NONE, few.slots(), &mut kept);
        return cells.iter().zip(kept).all(|(cell, digits)| options.keep(cell, digits));
    }
    let wanted = (0..=HIGHEST_SUM as u32).filter(|sum| sums >> sum & 1 == 1);
    wanted.fold(DigitSets::NONE, |sets, sum| sets | DigitSets::making(sum)).narrow(cells, options)
}

/// The options of no more than `FEW_CELLS`.
struct Few {
    slots: [Digits; FEW_CELLS],
    count: usize,
}

impl Few {
    fn of(cells: Cells, options: &Options) -> Option<Self> {
        let mut few = Self { slots: [Digits::NONE; FEW_CELLS], count: 0 };
        for cell in cells {
            *few.slots.get_mut(few.count)? = options[cell];
            few.count += 1;
        }
        Some(few)
    }

    fn slots(&self) -> &[Digits] {
        &self.slots[..self.count]
    }
}

fn sums_without(used: Digits, slots: &[Digits]) -> u64 {
    match slots {
        [] => 1,
        [last] => u64::from((*last - used).bits()) << 1,
        [first, rest @ ..] => (*first - used)
            .iter()
            .fold(0, |sums, digit| sums | sums_without(used.with(digit), rest) << digit.value()),
    }
}

/// Adds to `kept` the digits of each way for the slots to make one of the sums, and says whether there is any.
fn find_ways(sums: u64, used: Digits, slots: &[Digits], kept: &mut [Digits]) -> bool {
    let fitting = match slots {
        [] => return sums & 1 == 1,
        [last] => (*last - used) & Digits::from_bits((sums >> 1) as u16),
        [first, rest @ ..] => (*first - used)
            .iter()
            .filter(|&digit| find_ways(sums >> digit.value(), used.with(digit), rest, &mut kept[1..]))
            .collect(),
    };
    kept[0] |= fitting;
    !fitting.is_empty()
}
