//! Sets of sets of digits: those that cells which all differ can hold between them.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr};

use super::Options;
use crate::engine::{Cells, Digit, Digits};

pub const HIGHEST_SUM: usize = 45;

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
