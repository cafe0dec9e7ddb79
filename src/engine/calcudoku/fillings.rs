//! The ways to fill a cage: a candidate for each cell, meeting the target, with no repeat in a line.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr};

use super::{Cage, Operation};
use crate::engine::budget::Budget;
use crate::engine::{Cell, Digit, Digits, TooMuchWork};

/// The most fillings that a puzzle's cages may have between them.
pub const MAX_FILLINGS: usize = 1_000_000;

/// A set of digits for each cell of a cage in reading order, in 16-bit slots. A true filling has
/// one digit in each; the same type holds unions of fillings and masks over them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filling(u128);

impl Filling {
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub fn slots(self) -> impl Iterator<Item = Digits> {
        let mut rest = self.0;
        (0..Cage::MAX_CELLS).map(move |_| {
            let slot = Digits::from_bits(rest as u16);
            rest >>= 16;
            slot
        })
    }

    /// The digits in any slot.
    pub fn digits(self) -> Digits {
        let four_slots = self.0 as u64 | (self.0 >> 64) as u64;
        let two_slots = four_slots | four_slots >> 32;
        Digits::from_bits((two_slots | two_slots >> 16) as u16)
    }

    /// The value in each slot that has one.
    pub fn values(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(bit % 16 + 1)
        })
    }

    pub fn union(fillings: &[Self]) -> Self {
        fillings.iter().fold(Self::default(), |union, &filling| union | filling)
    }

    fn with(self, slot: usize, digits: Digits) -> Self {
        Self(self.0 | u128::from(digits.bits()) << (slot * 16))
    }
}

impl FromIterator<Digits> for Filling {
    fn from_iter<I: IntoIterator<Item = Digits>>(slots: I) -> Self {
        slots
            .into_iter()
            .enumerate()
            .fold(Self::default(), |filling, (slot, digits)| filling.with(slot, digits))
    }
}

impl BitAnd for Filling {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Filling {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A cage's fillings. Copies of a position share the list until one of them shortens it.
#[derive(Clone)]
pub struct Fillings {
    all: Rc<Vec<Filling>>,
    support: Filling,
}

impl Fillings {
    /// Every filling within `options`, unless there are more than `room`.
    pub fn of(cage: &Cage, options: Filling, room: usize, budget: &Budget) -> Result<Self, TooMuchWork> {
        let mut lister = Lister {
            cage,
            slots: [(Cell::new(0, 0), Digits::NONE); Cage::MAX_CELLS],
            last_slot: cage.cells.len() - 1,
            in_row: [Digits::NONE; 9],
            in_column: [Digits::NONE; 9],
            found: Vec::with_capacity(16),
            room,
            budget,
        };
        for (slot, entry) in lister.slots.iter_mut().zip(cage.cells.iter().zip(options.slots())) {
            *slot = entry;
        }
        lister.extend(0, Filling::default(), cage.target)?;
        Ok(Self { support: Filling::union(&lister.found), all: Rc::new(lister.found) })
    }

    pub fn all(&self) -> &[Filling] {
        &self.all
    }

    pub fn support(&self) -> Filling {
        self.support
    }

    pub fn keep_within(&mut self, options: Filling, budget: &Budget) {
        if !self.support.is_within(options) {
            budget.spend(self.all.len());
            let all = Rc::make_mut(&mut self.all);
            all.retain(|filling| filling.is_within(options));
            self.support = Filling::union(all);
        }
    }
}

struct Lister<'a> {
    cage: &'a Cage,
    slots: [(Cell, Digits); Cage::MAX_CELLS],
    last_slot: usize,
    in_row: [Digits; 9],
    in_column: [Digits; 9],
    found: Vec<Filling>,
    room: usize,
    budget: &'a Budget,
}

impl Lister<'_> {
    /// `rest` is what the slots from `slot` on must add or multiply to.
    fn extend(&mut self, slot: usize, so_far: Filling, rest: u32) -> Result<(), TooMuchWork> {
        let (cell, options) = self.slots[slot];
        let free = options - self.in_row[cell.row()] - self.in_column[cell.column()];
        if slot == self.last_slot {
            for digit in free & self.last_digits(so_far, rest) {
                self.found.push(so_far.with(slot, Digits::of(digit)));
            }
            return if self.found.len() > self.room { Err(TooMuchWork) } else { Ok(()) };
        }
        self.budget.spend(10);
        self.budget.check()?;
        let slots_after = (self.last_slot - slot) as u32;
        for digit in free {
            let rest = match self.cage.operation {
                Operation::Add => rest
                    .checked_sub(digit.value())
                    .filter(|rest| (slots_after..=9 * slots_after).contains(rest)),
                Operation::Multiply => rest.is_multiple_of(digit.value()).then(|| rest / digit.value()),
                Operation::Subtract | Operation::Divide => Some(rest),
            };
            let Some(rest) = rest else { continue };
            let digit = Digits::of(digit);
            self.in_row[cell.row()] |= digit;
            self.in_column[cell.column()] |= digit;
            self.extend(slot + 1, so_far.with(slot, digit), rest)?;
            self.in_row[cell.row()] -= digit;
            self.in_column[cell.column()] -= digit;
        }
        Ok(())
    }

    /// The digits that would meet the target in the last slot.
    fn last_digits(&self, so_far: Filling, rest: u32) -> Digits {
        let digit = |value| Digit::new(value).map_or(Digits::NONE, Digits::of);
        let first = so_far.values().next().unwrap_or(0);
        match self.cage.operation {
            Operation::Add | Operation::Multiply => digit(rest),
            Operation::Subtract => digit(first.saturating_add(rest)) | digit(first.saturating_sub(rest)),
            Operation::Divide if first.is_multiple_of(rest) => {
                digit(first.saturating_mul(rest)) | digit(first / rest)
            }
            Operation::Divide => digit(first.saturating_mul(rest)),
        }
    }
}
