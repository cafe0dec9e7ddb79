//! Many sets of small numbers, such as the links that can follow each link. Each set is a row of bits.

use alloc::vec;
use alloc::vec::Vec;

pub struct BitTable {
    /// The words in a row.
    width: usize,
    words: Vec<u64>,
}

impl BitTable {
    /// Empty rows, for numbers below `limit`.
    pub fn new(rows: usize, limit: usize) -> Self {
        let width = limit.div_ceil(64);
        Self { width, words: vec![0; rows * width] }
    }

    fn words_of(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    pub fn insert(&mut self, row: usize, number: usize) {
        self.words[row * self.width + number / 64] |= 1 << (number % 64);
    }

    pub fn contains(&self, row: usize, number: usize) -> bool {
        self.words[row * self.width + number / 64] >> (number % 64) & 1 == 1
    }

    pub fn meets(&self, row: usize, other: &Self, other_row: usize) -> bool {
        self.words_of(row).iter().zip(other.words_of(other_row)).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// Adds a row of another table to a row of this one.
    pub fn add_from(&mut self, row: usize, other: &Self, other_row: usize) {
        for (ours, theirs) in self.words[row * self.width..].iter_mut().zip(other.words_of(other_row)) {
            *ours |= theirs;
        }
    }

    /// Takes from a row of this table whatever a row of another lacks.
    pub fn keep_within(&mut self, row: usize, other: &Self, other_row: usize) {
        for (ours, theirs) in self.words[row * self.width..].iter_mut().zip(other.words_of(other_row)) {
            *ours &= theirs;
        }
    }

    /// Adds one of its own rows to a later one.
    pub fn absorb(&mut self, row: usize, earlier_row: usize) {
        let (earlier, later) = self.words.split_at_mut(row * self.width);
        for (ours, theirs) in later.iter_mut().zip(&earlier[earlier_row * self.width..][..self.width]) {
            *ours |= theirs;
        }
    }

    pub fn in_row(&self, row: usize) -> impl Iterator<Item = usize> {
        numbers_in(self.words_of(row).iter().copied())
    }

    /// The numbers that are in one of these rows at least, or in two if `needs_two`.
    pub fn in_rows(
        &self,
        rows: impl Iterator<Item = usize> + Clone,
        needs_two: bool,
    ) -> impl Iterator<Item = usize> {
        numbers_in((0..self.width).map(move |index| {
            let (mut once, mut twice) = (0, 0);
            for row in rows.clone() {
                let word = self.words[row * self.width + index];
                twice |= once & word;
                once |= word;
            }
            if needs_two { twice } else { once }
        }))
    }
}

/// Smallest first.
fn numbers_in(words: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    let mut words = words.enumerate();
    let mut index = 0;
    let mut rest = 0_u64;
    core::iter::from_fn(move || {
        while rest == 0 {
            (index, rest) = words.next()?;
        }
        let bit = rest.trailing_zeros() as usize;
        rest &= rest - 1;
        Some(index * 64 + bit)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rows_are_combined_across_the_edges_of_words() {
        let mut table = BitTable::new(3, 200);
        for (row, number) in [(0, 0), (0, 63), (0, 199), (1, 64), (1, 199), (2, 5)] {
            table.insert(row, number);
        }
        assert!(table.in_rows(0..2, false).eq([0, 63, 64, 199]));
        assert!(table.in_rows(0..3, true).eq([199]));
        assert!(table.meets(0, &table, 1) && !table.meets(0, &table, 2));
        table.absorb(2, 1);
        assert!(table.in_row(2).eq([5, 64, 199]));
    }
}
