//! The candidates under the guesses in force, and when and why each of the others went.

use alloc::vec;
use alloc::vec::Vec;

use super::clauses::Clause;
use crate::engine::rules::Options;
use crate::engine::{Cell, Digit, Digits};

#[derive(Clone, Copy)]
pub enum Cause {
    Guess,
    Peer(Cell, Digit),
    /// The house with this number has no other place for the digit.
    LastPlace(usize, Digit),
    Constraint(usize),
    Clause(usize),
}

#[derive(Clone, Copy)]
pub struct Loss {
    pub cell: Cell,
    pub digits: Digits,
    pub cause: Cause,
}

pub struct Trail {
    pub options: Options,
    losses: Vec<Loss>,
    /// How many of those have been followed up.
    followed: usize,
    /// How many guesses are in force.
    pub depth: u8,
    /// For each candidate that is gone, the depth at which it went.
    depths: [[u8; 9]; 81],
}

impl Trail {
    pub fn new(options: Options) -> Self {
        Self { options, losses: Vec::new(), followed: 0, depth: 0, depths: [[0; 9]; 81] }
    }

    /// It fails if that leaves the cell nothing.
    pub fn keep(&mut self, cell: Cell, kept: Digits, cause: Cause) -> Result<(), Clause> {
        let digits = self.options[cell] - kept;
        if !digits.is_empty() {
            self.depth += u8::from(matches!(cause, Cause::Guess));
            digits.iter().for_each(|digit| self.depths[cell.index()][digit.index()] = self.depth);
            self.losses.push(Loss { cell, digits, cause });
        }
        if self.options.keep(cell, kept) { Ok(()) } else { Err(vec![(cell, Digits::up_to(9))]) }
    }

    pub fn depth_of(&self, cell: Cell, digit: Digit) -> u8 {
        self.depths[cell.index()][digit.index()]
    }

    /// That of the last of these digits to go.
    pub fn deepest(&self, (cell, digits): (Cell, Digits)) -> u8 {
        digits.iter().map(|digit| self.depth_of(cell, digit)).max().unwrap_or(0)
    }

    pub fn next_to_follow(&mut self) -> Option<Loss> {
        let loss = *self.losses.get(self.followed)?;
        self.followed += 1;
        Some(loss)
    }

    pub fn last(&self) -> Option<Loss> {
        self.losses.last().copied()
    }

    pub fn undo(&mut self) {
        if let Some(Loss { cell, digits, cause }) = self.losses.pop() {
            self.options[cell] |= digits;
            self.depth -= u8::from(matches!(cause, Cause::Guess));
            self.followed = self.followed.min(self.losses.len());
        }
    }

    pub fn go_back_to(&mut self, depth: u8) {
        while self.depth > depth {
            self.undo();
        }
    }
}
