//! The vocabulary: digits, cells and grids.
//!
//! Every grid is the upper-left corner of a 9×9 one, so one numbering serves all sizes.

use alloc::string::String;
use core::ops::{Index, IndexMut};

use super::Cells;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(u8);

impl Digit {
    /// The digit with this value, if it is from 1 to 9.
    pub fn new(value: u32) -> Option<Self> {
        (1..=9).contains(&value).then(|| Self(value as u8 - 1))
    }

    pub fn from_char(symbol: char) -> Option<Self> {
        symbol.to_digit(10).and_then(Self::new)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn value(self) -> u32 {
        self.0 as u32 + 1
    }

    pub const fn to_char(self) -> char {
        (b'1' + self.0) as char
    }
}

/// As `to_string` gives it, which would bring `core::fmt` into a wasm module.
pub fn numeral(number: u32) -> String {
    let mut text = if number < 10 { String::new() } else { numeral(number / 10) };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

/// Cells sort in reading order. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self::from_index(row * 9 + column)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn row(self) -> usize {
        self.index() / 9
    }

    pub const fn column(self) -> usize {
        self.index() % 9
    }
}

/// A digit, or none, in each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    pub const EMPTY: Self = Self([None; 81]);

    /// The filled cells, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = (Cell, Digit)> {
        self.0.iter().enumerate().filter_map(|(index, digit)| Some((Cell::from_index(index), (*digit)?)))
    }

    pub fn filled(&self) -> Cells {
        self.entries().map(|(cell, _)| cell).collect()
    }
}

impl FromIterator<(Cell, Digit)> for Grid {
    fn from_iter<I: IntoIterator<Item = (Cell, Digit)>>(entries: I) -> Self {
        let mut grid = Self::EMPTY;
        for (cell, digit) in entries {
            grid[cell] = Some(digit);
        }
        grid
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}
