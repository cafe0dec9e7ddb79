//! Cells that must all differ: which sets of digits they can hold, and what those add up to.

use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::{BitAnd, BitOr};

use super::Options;
use crate::engine::{Cells, Digit, Digits, Puzzle};

const HIGHEST_SUM: usize = 45;

/// Some of the 512 sets of digits. A set's own bits are the number of its bit here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DigitSets([u64; 8]);

/// For each of the digits 1 to 6, the sets in a word that have it. The other three choose the word.
const HAVING: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

static BY_SUM: [DigitSets; HIGHEST_SUM + 1] = {
    let mut table = [DigitSets::NONE; HIGHEST_SUM + 1];
    let mut bits = 0;
    while bits < 512 {
        let sum = Digits::from_bits(bits).sum() as usize;
        table[sum] = table[sum].with(Digits::from_bits(bits));
        bits += 1;
    }
    table
};

impl DigitSets {
    pub const NONE: Self = Self([0; 8]);

    pub fn making(sum: u32) -> Self {
        BY_SUM.get(sum as usize).copied().unwrap_or(Self::NONE)
    }

    pub const fn with(mut self, digits: Digits) -> Self {
        self.0[digits.bits() as usize / 64] |= 1 << (digits.bits() % 64);
        self
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn iter(self) -> impl Iterator<Item = Digits> {
        let mut words = self.0;
        let mut index = 0;
        core::iter::from_fn(move || {
            while *words.get(index)? == 0 {
                index += 1;
            }
            let bit = words[index].trailing_zeros() as usize;
            words[index] &= words[index] - 1;
            Some(Digits::from_bits((index * 64 + bit) as u16))
        })
    }

    /// Those that the cells can hold, each with a digit of its own.
    pub fn held_by(cells: Cells, options: &Options) -> Self {
        cells.iter().fold(Self::NONE.with(Digits::NONE), |sets, cell| sets.adding_any(options[cell]))
    }

    /// Leaves the cells just the digits with which they can hold one of these sets. False if they cannot.
    pub fn narrow(self, cells: Cells, options: &mut Options) -> bool {
        !self.narrow_after(Self::NONE.with(Digits::NONE), cells, options).is_empty()
    }

    /// Gives those of the sets `so_far` that the cells can complete.
    fn narrow_after(self, so_far: Self, cells: Cells, options: &mut Options) -> Self {
        let Some(cell) = cells.first() else { return so_far & self };
        let completed = self.narrow_after(so_far.adding_any(options[cell]), cells.without(cell), options);
        let mut useful = Self::NONE;
        for digit in options[cell] {
            let before = completed.removing(digit) & so_far;
            if before.is_empty() {
                options[cell] -= Digits::of(digit);
            }
            useful = useful | before;
        }
        useful
    }

    fn adding_any(self, digits: Digits) -> Self {
        digits.iter().fold(Self::NONE, |sets, digit| sets | self.adding(digit))
    }

    /// Each set that lacks the digit, with it.
    fn adding(self, digit: Digit) -> Self {
        let bit = 1 << digit.index();
        Self(match HAVING.get(digit.index()) {
            Some(having) => self.0.map(|word| (word & !having) << bit),
            None => from_fn(|word| if word & (bit / 64) == 0 { 0 } else { self.0[word ^ (bit / 64)] }),
        })
    }

    /// Each set that has the digit, without it.
    fn removing(self, digit: Digit) -> Self {
        let bit = 1 << digit.index();
        Self(match HAVING.get(digit.index()) {
            Some(having) => self.0.map(|word| (word & having) >> bit),
            None => from_fn(|word| if word & (bit / 64) == 0 { self.0[word ^ (bit / 64)] } else { 0 }),
        })
    }
}

impl BitAnd for DigitSets {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for DigitSets {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl FromIterator<Digits> for DigitSets {
    fn from_iter<I: IntoIterator<Item = Digits>>(sets: I) -> Self {
        sets.into_iter().fold(Self::NONE, Self::with)
    }
}

/// A bit for each sum that cells which all differ can make.
pub fn sums_of(cells: Cells, options: &Options) -> u64 {
    if let Some(cell) = cells.only() {
        return u64::from(options[cell].bits()) << 1;
    }
    let sets = DigitSets::held_by(cells, options);
    let least: u32 = cells.iter().map(|cell| options.least(cell)).sum();
    let most: u32 = cells.iter().map(|cell| options.most(cell)).sum();
    (least..=most)
        .map(|sum| u64::from(!(sets & DigitSets::making(sum)).is_empty()) << sum.min(63))
        .fold(0, u64::bitor)
}

/// Leaves such cells the digits with which they make one of those sums. False if they cannot.
pub fn keep_sums(cells: Cells, sums: u64, options: &mut Options) -> bool {
    if let Some(cell) = cells.only() {
        return options.keep(cell, Digits::from_bits((sums >> 1) as u16));
    }
    let wanted = (0..=HIGHEST_SUM).filter(|sum| sums >> sum & 1 == 1);
    wanted.fold(DigitSets::NONE, |sets, sum| sets | BY_SUM[sum]).narrow(cells, options)
}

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
