//! The vocabulary: digits, cells, houses and grids.
//!
//! Every grid is the upper-left corner of a 9×9 one, so one geometry serves all sizes.

use core::ops::{Index, IndexMut};

use super::{Cells, Houses};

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

    pub const fn house(self, kind: HouseKind) -> House {
        let number = match kind {
            HouseKind::Box => self.row() / 3 * 3 + self.column() / 3,
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
        };
        House::new(kind, number)
    }

    /// The other cells of its row and column.
    pub fn line_peers(self) -> Cells {
        (self.house(HouseKind::Row).cells() | self.house(HouseKind::Column).cells()).without(self)
    }

    /// The other cells of its row, column and box.
    pub fn sudoku_peers(self) -> Cells {
        self.line_peers() | self.house(HouseKind::Box).cells().without(self)
    }
}

/// Boxes come first, because that is where people spot a hidden single most easily.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseKind {
    Box,
    Row,
    Column,
}

impl HouseKind {
    pub const LINES: [Self; 2] = [Self::Row, Self::Column];

    /// The lines that cross lines of this kind.
    pub fn crossing(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }

    /// The houses of this kind whose numbers are the bits of `numbers`.
    pub const fn numbered(self, numbers: u16) -> Houses {
        Houses::from_bits((numbers as u32) << (self as u32 * 9))
    }

    pub const fn first(self, count: usize) -> Houses {
        self.numbered((1 << count) - 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct House(u8);

impl House {
    pub const fn new(kind: HouseKind, number: usize) -> Self {
        Self::from_index(kind as usize * 9 + number)
    }

    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn kind(self) -> HouseKind {
        [HouseKind::Box, HouseKind::Row, HouseKind::Column][self.index() / 9]
    }

    /// Its place among the houses of its kind, from 0.
    pub const fn number(self) -> usize {
        self.index() % 9
    }

    /// Its nine cells. On a smaller grid, some lie outside the puzzle.
    pub fn cells(self) -> Cells {
        static CELLS: [Cells; 27] = {
            let mut table = [Cells::NONE; 27];
            let mut number = 0;
            while number < 9 {
                table[number] = Cells::from_bits(0o007_007_007 << (number / 3 * 27 + number % 3 * 3));
                table[9 + number] = Cells::from_bits(0o777 << (number * 9));
                table[18 + number] = Cells::from_bits(Cells::FIRST_COLUMN.bits() << number);
                number += 1;
            }
            table
        };
        CELLS[self.index()]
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
