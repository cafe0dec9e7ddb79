//! The ways to fill a cage: a candidate for each cell, meeting the target, with no repeat among peers.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::ops::{BitAnd, BitOr};

use super::Cage;
use crate::engine::budget::Budget;
use crate::engine::{Cells, Digit, Digits, Grid, Puzzle, TooMuchWork};

/// The most fillings that a puzzle's cages may have between them.
pub const MAX_FILLINGS: usize = 1_000_000;

/// A set of digits for each cell of a cage in reading order, in 9-bit slots. A true filling has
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
            let slot = Digits::from_bits(rest as u16) & Digits::up_to(9);
            rest >>= 9;
            slot
        })
    }

    /// The digits in any slot.
    pub fn digits(self) -> Digits {
        let three_slots = (self.0 | self.0 >> 27 | self.0 >> 54) as u32;
        Digits::from_bits((three_slots | three_slots >> 9 | three_slots >> 18) as u16) & Digits::up_to(9)
    }

    /// The value in each slot that has one.
    pub fn values(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        core::iter::from_fn(move || {
            let bit = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(bit % 9 + 1)
        })
    }

    pub fn union(fillings: &[Self]) -> Self {
        fillings.iter().fold(Self::default(), |union, &filling| union | filling)
    }

    /// Those of `digits` that every one of them has.
    pub fn digits_in_all(fillings: &[Self], mut digits: Digits) -> Digits {
        for filling in fillings {
            digits = digits & filling.digits();
            if digits.is_empty() {
                break;
            }
        }
        digits
    }

    pub fn with(self, slot: usize, digits: Digits) -> Self {
        Self(self.0 | u128::from(digits.bits()) << (slot * 9))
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

impl Cage {
    /// A mask that picks out of a filling the digits that it puts in `region`.
    pub fn part_in(&self, region: Cells) -> Filling {
        self.cells
            .iter()
            .map(|cell| if region.contains(cell) { Digits::up_to(9) } else { Digits::NONE })
            .collect()
    }

    /// The digits that could complete it, going by its clue and its own cells alone. There is no answer if
    /// it is full, cannot be completed, or has too many fillings to list.
    pub fn digits_to_come(&self, puzzle: &Puzzle, grid: &Grid) -> Option<Digits> {
        let options = self.cells.iter().map(|cell| grid[cell].map_or(puzzle.digits(), Digits::of)).collect();
        let fillings = Fillings::of(self, puzzle, options, MAX_FILLINGS, &Budget::default()).ok()?;
        let digits = (fillings.support() & self.part_in(self.cells - grid.filled())).digits();
        (!digits.is_empty()).then_some(digits)
    }
}

/// A cage's fillings. Copies of a position share the list until one of them shortens it.
#[derive(Clone)]
pub struct Fillings {
    /// If they are not listed, just the combination, in rising order.
    all: Rc<Vec<Filling>>,
    support: Filling,
    pub is_listed: bool,
}

impl Fillings {
    /// Every filling within `options`, unless there are more than `room`.
    pub fn of(
        cage: &Cage,
        puzzle: &Puzzle,
        options: Filling,
        room: usize,
        budget: &Budget,
    ) -> Result<Self, TooMuchWork> {
        (cage.listing)(cage, puzzle, options, room, budget)
    }

    pub(super) fn listed(all: Vec<Filling>) -> Self {
        Self { support: Filling::union(&all), all: Rc::new(all), is_listed: true }
    }

    /// Just the one combination of a cage of eight or nine different digits.
    pub(super) fn unlisted(cage: &Cage, options: Filling) -> Self {
        let digits = Digits::up_to(9)
            - Digit::new(45_u32.saturating_sub(cage.target)).map_or(Digits::NONE, Digits::of);
        let mut combination = Filling::default();
        let mut anywhere = Filling::default();
        for (slot, digit) in digits.iter().enumerate() {
            combination = combination.with(slot, Digits::of(digit));
            anywhere = anywhere.with(slot, digits);
        }
        Self { support: options & anywhere, is_listed: false, ..Self::listed([combination].into()) }
    }

    /// Every filling in an empty grid.
    pub fn in_empty_grid(cage: &Cage, puzzle: &Puzzle) -> Result<Self, TooMuchWork> {
        let options = cage.cells.iter().map(|_| puzzle.digits()).collect();
        Self::of(cage, puzzle, options, MAX_FILLINGS, &Budget::default())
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
            // Every filling is copied, kept or not, since a branch here could not be predicted.
            let mut kept = 0;
            for index in 0..all.len() {
                let filling = all[index];
                all[kept] = filling;
                kept += usize::from(filling.is_within(options));
            }
            all.truncate(kept);
            self.support = Filling::union(all);
        }
    }
}
