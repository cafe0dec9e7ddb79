//! The rule of 45: houses have a known total, so the cells that stick in or out of them do too.

use alloc::vec::Vec;

use super::{Cage, Filling, Operation};
use crate::engine::{Cells, Digit, Digits, Houses, Position, Step};

/// Each open cage's empty cells, and what those must add up to. Every cage has to be a sum.
pub struct Remainders<'a> {
    position: &'a Position<'a>,
    cages: Vec<(Cells, u32)>,
}

fn placed_in(cells: Cells, position: &Position) -> u32 {
    (cells - position.empty()).iter().filter_map(|cell| position.grid()[cell]).map(Digit::value).sum()
}

impl<'a> Remainders<'a> {
    pub fn of(position: &'a Position) -> Self {
        let remainder = |cage: &Cage| {
            (cage.cells & position.empty(), cage.target.saturating_sub(placed_in(cage.cells, position)))
        };
        Self { position, cages: position.open_cages().map(|(_, cage)| remainder(cage)).collect() }
    }

    /// Of the cages that have empty cells on both sides of the region's edge, those inside and those
    /// outside, if there are some and no more than `most`.
    pub fn overhangs(&self, region: Houses, most: usize) -> [Option<Overhang>; 2] {
        let position = self.position;
        let cells = position.geometry().cells_in(region) & position.puzzle.cells();
        position.budget.spend(self.cages.len());
        let (mut straddling, mut straddling_sum, mut within_sum) = (Cells::NONE, 0, 0);
        for &(empty, sum) in &self.cages {
            if empty.is_within(cells) {
                within_sum += sum;
            } else if empty.meets(cells) {
                straddling |= empty;
                straddling_sum += sum;
            }
        }
        let inside_sum =
            || Overhang::total_of(region, position).saturating_sub(within_sum + placed_in(cells, position));
        let overhang = |cells: Cells, is_inside| {
            (1..=most).contains(&cells.len()).then(|| {
                let sum = if is_inside { inside_sum() } else { straddling_sum.saturating_sub(inside_sum()) };
                Overhang { cage: Cage::new(cells, Operation::Add, sum), is_inside }
            })
        };
        [overhang(straddling & cells, true), overhang(straddling - cells, false)]
    }
}

pub struct Overhang {
    /// Its cells and their sum. They need not touch, and may repeat a digit unless they see each other.
    pub cage: Cage,
    pub is_inside: bool,
}

/// What one cage gives to a region, once the overhang is taken from it or added to it.
#[cfg_attr(
    not(any(target_arch = "wasm32", test)),
    expect(dead_code, reason = "only the page shows the working")
)]
pub struct Share {
    pub cage: usize,
    pub part: Cells,
    pub amount: u32,
}

impl Overhang {
    pub fn total_of(region: Houses, position: &Position) -> u32 {
        let size = position.puzzle.size();
        (region.len() * size * (size + 1) / 2) as u32
    }

    /// The cage of the overhang that a step is about.
    pub fn in_step(step: &Step, position: &Position) -> Cage {
        let others: u32 = Self::shares(step, position).map(|share| share.amount).sum();
        Cage::new(
            step.evidence.cells(),
            Operation::Add,
            others.abs_diff(Self::total_of(step.evidence.region, position)),
        )
    }

    pub fn shares<'a>(step: &Step, position: &'a Position) -> impl Iterator<Item = Share> + use<'a> {
        let (region, overhang) = (position.geometry().cells_in(step.evidence.region), step.evidence.cells());
        let counted = (region | overhang) - (region & overhang);
        let cages =
            position.puzzle.cages.iter().enumerate().filter(move |(_, cage)| cage.cells.meets(counted));
        cages.map(move |(number, cage)| {
            let part = cage.cells & counted;
            let amount = if part.meets(position.empty()) {
                cage.target.saturating_sub(placed_in(cage.cells - part, position))
            } else {
                placed_in(part, position)
            };
            Share { cage: number, part, amount }
        })
    }

    /// For each cell, the candidates that some filling gives it. Most overhangs rule nothing out, so
    /// this looks for one filling for each candidate, and does not list them all.
    pub fn support(&self, position: &Position) -> Filling {
        let mut support = Filling::default();
        for (slot, cell) in self.cage.cells.iter().enumerate() {
            for digit in position.candidates(cell) {
                let chosen = Filling::default().with(slot, Digits::of(digit));
                if !chosen.is_within(support)
                    && let Some(rest) = self.cage.target.checked_sub(digit.value())
                    && let Some(filling) =
                        self.complete(chosen, self.cage.cells.without(cell), rest, position)
                {
                    support = support | filling;
                }
            }
        }
        support
    }

    /// Fills the `open` cells so that they add up to `rest`.
    fn complete(&self, so_far: Filling, open: Cells, rest: u32, position: &Position) -> Option<Filling> {
        let Some(cell) = open.first() else { return (rest == 0).then_some(so_far) };
        position.budget.spend(10);
        let (later, peers) = (open.without(cell), position.puzzle.peers(cell));
        let (mut slot, mut free) = (0, position.candidates(cell));
        for (index, (other, digits)) in self.cage.cells.iter().zip(so_far.slots()).enumerate() {
            if other == cell {
                slot = index;
            } else if peers.contains(other) {
                free -= digits;
            }
        }
        let bound = |pick: fn(Digits) -> Option<Digit>| -> u32 {
            later.iter().filter_map(|cell| pick(position.candidates(cell))).map(Digit::value).sum()
        };
        let reach = bound(Digits::first)..=bound(Digits::last);
        free.iter().find_map(|digit| {
            let rest = rest.checked_sub(digit.value()).filter(|rest| reach.contains(rest))?;
            self.complete(so_far.with(slot, Digits::of(digit)), later, rest, position)
        })
    }
}
