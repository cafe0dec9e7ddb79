//! Lists the fillings of a cage that is known to be a sum, which takes less than other arithmetic does.

use alloc::vec::Vec;

use super::{Cage, Filling};
use crate::engine::{Budget, Digit, Digits, Puzzle, TooMuchWork};

/// Every filling within `options`, unless there are more than `room`.
pub fn list(
    cage: &Cage,
    puzzle: &Puzzle,
    options: Filling,
    room: usize,
    budget: &Budget,
) -> Result<Vec<Filling>, TooMuchWork> {
    let mut slots = [Slot::default(); Cage::MAX_CELLS];
    let mut count = 0;
    let mut least = 0;
    let mut most = 0;
    for (cell, options) in cage.cells.iter().zip(options.slots()) {
        least += options.first().map_or(0, Digit::value);
        most += options.last().map_or(0, Digit::value);
        slots[count] = Slot { options, peers: cage.part_in(puzzle.peers(cell)), least, most };
        count += 1;
    }
    let mut lister =
        Lister { slots: &slots[..count], least, most, found: Vec::with_capacity(16), room, budget };
    lister.extend(0, Filling::default(), cage.target)?;
    Ok(lister.found)
}

#[derive(Clone, Copy, Default)]
struct Slot {
    options: Digits,
    /// A mask over the slots that may not repeat its digit.
    peers: Filling,
    /// What it and the slots before it can come to.
    least: u32,
    most: u32,
}

struct Lister<'a> {
    slots: &'a [Slot],
    /// What all the slots can come to.
    least: u32,
    most: u32,
    found: Vec<Filling>,
    room: usize,
    budget: &'a Budget,
}

impl Lister<'_> {
    /// `rest` is what the slots from `slot` on must add up to.
    fn extend(&mut self, slot: usize, so_far: Filling, rest: u32) -> Result<(), TooMuchWork> {
        self.budget.spend(10);
        self.budget.check()?;
        let last = self.slots.len() - 1;
        for digit in self.choices(slot, so_far, rest) {
            let filling = so_far.with(slot, Digits::of(digit));
            let rest = rest - digit.value();
            if slot == last {
                self.found.push(filling);
            } else if slot + 1 < last {
                self.extend(slot + 1, filling, rest)?;
            } else if let Some(digit) = self.choices(last, filling, rest).first() {
                self.found.push(filling.with(last, Digits::of(digit)));
            }
        }
        if self.found.len() > self.room { Err(TooMuchWork) } else { Ok(()) }
    }

    /// The digits that no peer has, and that leave an amount which the later slots might make.
    fn choices(&self, slot: usize, so_far: Filling, rest: u32) -> Digits {
        let Slot { options, peers, least, most } = self.slots[slot];
        let up_to = |value: u32| Digits::up_to(value.min(9) as usize);
        let within_reach =
            up_to(rest.saturating_sub(self.least - least)) - up_to(rest.saturating_sub(self.most - most + 1));
        (options & within_reach) - (so_far & peers).digits()
    }
}
