//! For a rung with a great many instances: the shortest that strikes each candidate.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::{Cell, Cells, Digit};

pub struct Shortest<T>(Vec<Option<(usize, T)>>);

impl<T: Clone + PartialEq> Shortest<T> {
    pub fn new() -> Self {
        Self(vec![None; 81 * 9])
    }

    /// `instance` strikes the digit from these cells.
    pub fn offer(&mut self, cells: Cells, digit: Digit, length: usize, instance: &T) {
        for cell in cells {
            let best = &mut self.0[Self::slot(cell, digit)];
            if best.as_ref().is_none_or(|best| length < best.0) {
                *best = Some((length, instance.clone()));
            }
        }
    }

    /// Each once, shortest first.
    pub fn in_order(self) -> Vec<T> {
        let mut listed: Vec<(usize, T)> = Vec::new();
        for found in self.0.into_iter().flatten() {
            if !listed.contains(&found) {
                listed.insert(listed.partition_point(|other| other.0 <= found.0), found);
            }
        }
        listed.into_iter().map(|(_, instance)| instance).collect()
    }

    fn slot(cell: Cell, digit: Digit) -> usize {
        cell.index() * 9 + digit.index()
    }
}
