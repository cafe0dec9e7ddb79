//! A puzzle as the search sees it.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::board::{Cell, CellBits, cell_bits, digit_bit};
use super::demands::{Demand, Pair};
use crate::proof::{DigitBits, digits_between};

pub struct Problem {
    pub size: usize,
    /// For each cell, its options at the start.
    pub options: Vec<DigitBits>,
    /// For each cell, those that must differ from it.
    pub rivals: Vec<CellBits>,
    /// Each has every digit once.
    pub houses: Vec<(CellBits, Vec<Cell>)>,
    /// Each with the cells that it looks at.
    pub demands: Vec<(CellBits, Box<dyn Demand>)>,
}

impl Problem {
    pub fn new(size: usize) -> Self {
        let options = vec![digits_between(1, size); size * size];
        Self { size, options, rivals: vec![0; size * size], houses: Vec::new(), demands: Vec::new() }
    }

    pub fn every_digit(&self) -> DigitBits {
        digits_between(1, self.size)
    }

    pub fn forbid_repeats(&mut self, cells: &[Cell]) {
        let all = cell_bits(cells);
        for &cell in cells {
            self.rivals[cell] |= all & !(1 << cell);
        }
        if cells.len() == self.size && all.count_ones() as usize == self.size {
            self.houses.push((all, cells.to_vec()));
        }
    }

    pub fn restrict(&mut self, cell: Cell, suits: impl Fn(usize) -> bool) {
        self.options[cell] &= self.digits_that(suits);
    }

    pub fn demand(&mut self, cells: &[Cell], demand: impl Demand + 'static) {
        self.demands.push((cell_bits(cells), Box::new(demand)));
    }

    /// `suit` is shown a digit for each of the two cells.
    pub fn relate(&mut self, one: Cell, other: Cell, suit: impl Fn(usize, usize) -> bool) {
        let may_be_equal = !self.are_rivals(one, other);
        let mut partners = [0; 9];
        for digit in 1..=self.size {
            partners[digit - 1] =
                self.digits_that(|partner| suit(digit, partner) && (may_be_equal || digit != partner));
        }
        self.demand(&[one, other], Pair { one, other, partners });
    }

    pub fn are_rivals(&self, one: Cell, other: Cell) -> bool {
        self.rivals[one] >> other & 1 == 1
    }

    fn digits_that(&self, suit: impl Fn(usize) -> bool) -> DigitBits {
        (1..=self.size).filter(|&digit| suit(digit)).map(digit_bit).sum()
    }
}
