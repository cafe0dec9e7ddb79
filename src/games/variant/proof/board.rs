//! The options that are left.

use core::iter::from_fn;

use crate::proof::DigitBits;

pub const MOST_CELLS: usize = 81;

/// Counted from 0, in reading order.
pub type Cell = usize;
pub type CellBits = u128;

pub fn cell_bits(cells: &[Cell]) -> CellBits {
    cells.iter().fold(0, |bits, cell| bits | 1 << cell)
}

pub fn cells_in(mut bits: CellBits) -> impl Iterator<Item = Cell> {
    from_fn(move || {
        let cell = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(cell)
    })
}

pub fn digit_bit(digit: usize) -> DigitBits {
    1 << (digit - 1)
}

pub fn digits_in(mut bits: DigitBits) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let digit = lowest(bits);
        bits &= bits.checked_sub(1)?;
        Some(digit)
    })
}

pub fn lowest(digits: DigitBits) -> usize {
    digits.trailing_zeros() as usize + 1
}

pub fn highest(digits: DigitBits) -> usize {
    (DigitBits::BITS - digits.leading_zeros()) as usize
}

/// No cell's digits are ever none.
pub fn is_single(digits: DigitBits) -> bool {
    digits & (digits - 1) == 0
}

#[derive(Clone)]
pub struct Board<'a> {
    pub digits: [DigitBits; MOST_CELLS],
    /// For each cell, those that must differ from it.
    rivals: &'a [CellBits],
    /// The cells that have lost an option since the demands last looked.
    pub changed: CellBits,
    /// Roughly in looks at a cell, since the search last counted it.
    pub work: usize,
}

impl<'a> Board<'a> {
    pub fn new(every_digit: DigitBits, rivals: &'a [CellBits]) -> Self {
        Self { digits: [every_digit; MOST_CELLS], rivals, changed: CellBits::MAX, work: 0 }
    }

    /// A cell's last option is taken, so its rivals lose that digit. `None` if some cell is left with none.
    pub fn keep(&mut self, cell: Cell, digits: DigitBits) -> Option<()> {
        let left = self.digits[cell] & digits;
        if left == self.digits[cell] {
            return Some(());
        }
        if left == 0 {
            return None;
        }
        self.digits[cell] = left;
        self.changed |= 1 << cell;
        if is_single(left) { self.strike(self.rivals[cell], left) } else { Some(()) }
    }

    /// One of these cells has the digit, so no rival of them all does.
    pub fn confine(&mut self, digit: DigitBits, cells: &[Cell]) -> Option<()> {
        let places = cells.iter().filter(|&&cell| self.digits[cell] & digit != 0);
        let rivals = places.map(|&cell| self.rivals[cell]).reduce(|common, rivals| common & rivals)?;
        self.strike(rivals, digit)
    }

    fn strike(&mut self, cells: CellBits, digit: DigitBits) -> Option<()> {
        for cell in cells_in(cells) {
            self.work += 1;
            if self.digits[cell] & digit != 0 {
                self.keep(cell, !digit)?;
            }
        }
        Some(())
    }
}
