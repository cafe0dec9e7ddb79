//! The few cells that stick into some houses from cages that cross their edge. Their sum is known.
//!
//! Those that stick out need no case of their own: they stick into the other houses of the kind.

use alloc::vec;
use alloc::vec::Vec;

use super::id::Killer;
use crate::proof::{Cell, Label};

/// More would cost more to follow than they save.
const MOST_CELLS: usize = 4;

/// A bit for each cell. Cages come in order, and each one's cells in its own.
type CellBits = u128;

pub struct Sum {
    /// Each cell's cage, and where its digits are in that cage's label.
    cells: Vec<(usize, usize)>,
    total: usize,
    /// The digits that it last left in each cell. Until they change, it has no more to say.
    last_left: [u16; MOST_CELLS],
}

/// For runs of rows, runs of columns, and any set of boxes.
pub fn of_innies(killer: &Killer) -> Vec<Sum> {
    let size = killer.size();
    let height = killer.box_height;
    let width = killer.box_width;
    let runs = || (0..size).flat_map(|first| (first + 1..=size).map(move |end| (1 << end) - (1 << first)));
    let mut found = Vec::new();
    add_innies(&mut found, killer, &|(row, _)| row, runs());
    add_innies(&mut found, killer, &|(_, column)| column, runs());
    add_innies(&mut found, killer, &|(row, column)| row / height * height + column / width, 1..1 << size);
    found.sort_unstable_by_key(|&(cells, total)| (cells.count_ones(), cells, total));
    found.dedup();

    let cages = killer.cages.iter().enumerate();
    let places: Vec<_> =
        cages.flat_map(|(number, cage)| (0..cage.cells.len()).map(move |slot| (number, 9 * slot))).collect();
    let sum = |(mut bits, total): (CellBits, usize)| {
        let mut cells = Vec::new();
        while bits != 0 {
            cells.push(places[bits.trailing_zeros() as usize]);
            bits &= bits - 1;
        }
        Sum { cells, total, last_left: [0; MOST_CELLS] }
    };
    found.into_iter().map(sum).collect()
}

/// A region is a bit for each of its houses, which are all of the kind that `house_of` numbers.
fn add_innies(
    found: &mut Vec<(CellBits, usize)>,
    killer: &Killer,
    house_of: &dyn Fn(Cell) -> usize,
    regions: impl Iterator<Item = usize>,
) {
    let size = killer.size();
    // For each region, its cells and those of the cages that meet it.
    let mut cells_in = vec![0; 1 << size];
    let mut reach = vec![0; 1 << size];
    let mut houses_of_cage = Vec::new();
    let mut first = 0;
    for cage in &killer.cages {
        let whole_cage: CellBits = ((1 << cage.cells.len()) - 1) << first;
        let mut houses = 0_usize;
        for (bit, &cell) in (first..).zip(&cage.cells) {
            let house = 1 << house_of(cell);
            cells_in[house] |= 1 << bit;
            reach[house] |= whole_cage;
            houses |= house;
        }
        houses_of_cage.push(houses);
        first += cage.cells.len();
    }
    for region in 1_usize..1 << size {
        let rest = region & (region - 1);
        cells_in[region] = cells_in[rest] | cells_in[region - rest];
        reach[region] = reach[rest] | reach[region - rest];
    }
    for region in regions {
        let others = (1 << size) - 1 - region;
        let innies: CellBits = cells_in[region] & reach[others];
        if (1..=MOST_CELLS).contains(&(innies.count_ones() as usize)) {
            let inside = killer.cages.iter().zip(&houses_of_cage).filter(|&(_, houses)| houses & others == 0);
            let whole = region.count_ones() as usize * size * (size + 1) / 2;
            found.push((innies, whole.saturating_sub(inside.map(|(cage, _)| cage.sum).sum())));
        }
    }
}

impl Sum {
    /// Clears the digits with which the other cells cannot make the total, and returns whether there were any.
    /// `None` if nothing makes it.
    pub fn narrow(&mut self, labels: &mut [Label]) -> Option<bool> {
        let mut digits = [0; MOST_CELLS];
        for (own, &(cage, shift)) in digits.iter_mut().zip(&self.cells) {
            *own = (labels[cage] >> shift) as u16 & 0o777;
        }
        if digits == self.last_left {
            return Some(false);
        }
        // For each cell, a bit for each sum that the cells before it can make.
        let mut made = [1_u64; MOST_CELLS];
        for slot in 1..self.cells.len() {
            made[slot] = each_digit(digits[slot - 1]).fold(0, |sums, digit| sums | made[slot - 1] << digit);
        }
        // Going back: the sums so far from which the later cells can reach the total.
        let mut useful = 1_u64.checked_shl(self.total as u32).unwrap_or(0);
        for (slot, &(cage, shift)) in self.cells.iter().enumerate().rev() {
            let mut left = 0;
            let mut useful_before = 0;
            for digit in each_digit(digits[slot]) {
                left |= u16::from(made[slot] & useful >> digit != 0) << (digit - 1);
                useful_before |= useful >> digit;
            }
            if left == 0 {
                return None;
            }
            labels[cage] &= !(Label::from(digits[slot] & !left) << shift);
            self.last_left[slot] = left;
            useful = useful_before;
        }
        Some(digits != self.last_left)
    }
}

fn each_digit(mut bits: u16) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let digit = (bits != 0).then(|| bits.trailing_zeros() + 1);
        bits &= bits.wrapping_sub(1);
        digit
    })
}
