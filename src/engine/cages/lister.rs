//! Lists a cage's fillings, cell by cell.

use alloc::vec::Vec;

use super::{Cage, Filling, Operation};
use crate::engine::{Budget, Digit, Digits, Puzzle, TooMuchWork};

/// Every filling within `options`, unless there are more than `room`.
pub fn list(
    cage: &Cage,
    puzzle: &Puzzle,
    options: Filling,
    room: usize,
    budget: &Budget,
) -> Result<Vec<Filling>, TooMuchWork> {
    let mut lister = Lister {
        cage,
        operation: cage.operation,
        options: [Digits::NONE; Cage::MAX_CELLS],
        peers: [Filling::default(); Cage::MAX_CELLS],
        last_slot: cage.cells.len() - 1,
        largest: options.digits().last().map_or(0, Digit::value),
        found: Vec::with_capacity(16),
        room,
        budget,
    };
    for (slot, (cell, options)) in cage.cells.iter().zip(options.slots()).enumerate() {
        lister.options[slot] = options;
        lister.peers[slot] = cage.part_in(puzzle.peers(cell));
    }
    for operation in cage.operations() {
        lister.operation = operation;
        lister.extend(0, Filling::default(), cage.target)?;
    }
    Ok(lister.found)
}

struct Lister<'a> {
    cage: &'a Cage,
    /// The one being tried, which is never `Hidden`.
    operation: Operation,
    options: [Digits; Cage::MAX_CELLS],
    /// For each slot, a mask over the slots that may not repeat its digit.
    peers: [Filling; Cage::MAX_CELLS],
    last_slot: usize,
    /// The largest value among the options.
    largest: u32,
    found: Vec<Filling>,
    room: usize,
    budget: &'a Budget,
}

impl Lister<'_> {
    /// `rest` is what the slots from `slot` on must add or multiply to.
    fn extend(&mut self, slot: usize, so_far: Filling, rest: u32) -> Result<(), TooMuchWork> {
        if slot == self.last_slot {
            self.finish(so_far, rest);
            return Ok(());
        }
        self.budget.spend(10);
        self.budget.check()?;
        for digit in self.free(slot, so_far) & self.within_reach(rest, (self.last_slot - slot) as u32) {
            let rest = match self.operation {
                Operation::Add => rest - digit.value(),
                Operation::Multiply => rest / digit.value(),
                _ => rest,
            };
            self.extend(slot + 1, so_far.with(slot, Digits::of(digit)), rest)?;
        }
        if self.found.len() > self.room { Err(TooMuchWork) } else { Ok(()) }
    }

    fn free(&self, slot: usize, so_far: Filling) -> Digits {
        self.options[slot] - (so_far & self.peers[slot]).digits()
    }

    /// The digits that leave an amount which `slots_after` more digits might make.
    fn within_reach(&self, rest: u32, slots_after: u32) -> Digits {
        let up_to = |value: u32| Digits::up_to(value.min(9) as usize);
        match self.operation {
            Operation::Add => {
                up_to(rest.saturating_sub(slots_after))
                    - up_to(rest.saturating_sub(self.largest * slots_after + 1))
            }
            Operation::Multiply => {
                divisors(rest) - up_to(rest.saturating_sub(1) / self.largest.pow(slots_after).max(1))
            }
            _ => up_to(9),
        }
    }

    /// Adds the fillings whose last digit meets the target.
    fn finish(&mut self, so_far: Filling, rest: u32) {
        let digit = |value| Digit::new(value).map_or(Digits::NONE, Digits::of);
        let first = || so_far.digits().first().map_or(0, Digit::value);
        let meeting = match self.operation {
            Operation::Add | Operation::Multiply => digit(rest),
            Operation::Subtract => digit(first().saturating_add(rest)) | digit(first().saturating_sub(rest)),
            Operation::Divide if first().is_multiple_of(rest) => {
                digit(first().saturating_mul(rest)) | digit(first() / rest)
            }
            _ => digit(first().saturating_mul(rest)),
        };
        for digit in self.free(self.last_slot, so_far) & meeting {
            let filling = so_far.with(self.last_slot, Digits::of(digit));
            // Two operations may both give the target, and the filling is listed under the first.
            let is_new =
                || self.cage.operation_for(&Vec::from_iter(filling.values())) == Some(self.operation);
            if self.cage.operation != Operation::Hidden || is_new() {
                self.found.push(filling);
            }
        }
    }
}

fn divisors(number: u32) -> Digits {
    Digits::from_bits((0..9).map(|index| u16::from(number.is_multiple_of(index + 1)) << index).sum())
}
