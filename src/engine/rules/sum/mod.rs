//! Cells that add up to a clue, or to the number that some other cells spell.

mod wording;

use alloc::vec::Vec;

use wording::Wording;

use super::{Logic, Options, Reason, cliques, keep_sums, sums_of};
use crate::engine::{Cell, Cells, Digits, Phrase, Puzzle};

/// Cells that all differ, and what their sum is multiplied by. The digits of a spelt total count against it.
struct Part {
    cells: Cells,
    weight: i32,
}

pub struct Sum {
    cells: Cells,
    parts: Vec<Part>,
    target: i32,
    /// Whether each cell comes just once, so that a sentence can add them up.
    is_plain: bool,
}

impl Sum {
    pub fn making(target: u32, addends: &[Cell], puzzle: &Puzzle) -> Self {
        Self { target: target as i32, ..Self::spelt_by(&[], addends, puzzle) }
    }

    /// `total` has its highest digit first.
    pub fn spelt_by(total: &[Cell], addends: &[Cell], puzzle: &Puzzle) -> Self {
        let mut weights = [0; 81];
        addends.iter().for_each(|cell| weights[cell.index()] += 1);
        for (place, cell) in total.iter().rev().enumerate() {
            weights[cell.index()] -= 10_i32.pow(place as u32);
        }
        let cells: Cells = total.iter().chain(addends).copied().collect();
        let mut parts = Vec::new();
        let mut rest: Cells = cells.iter().filter(|cell| weights[cell.index()] != 0).collect();
        while let Some(weight) = rest.first().map(|cell| weights[cell.index()]) {
            let alike: Cells = rest.iter().filter(|cell| weights[cell.index()] == weight).collect();
            parts.extend(cliques(alike, puzzle).into_iter().map(|cells| Part { cells, weight }));
            rest -= alike;
        }
        Self { cells, parts, target: 0, is_plain: cells.len() == total.len() + addends.len() }
    }
}

/// The sums that a part can make, each with how much more it gives than the least that the part can give.
#[derive(Clone, Copy)]
struct Spread {
    sums: u64,
    weight: i32,
    /// The sums at which it gives the least, and the most.
    ends: [i32; 2],
    /// A bit for each excess that the parts before it can make between them.
    reached_before: u128,
}

impl Spread {
    fn of(part: &Part, options: &Options) -> Option<Self> {
        let sums = sums_of(part.cells, options);
        let highest = sums.checked_ilog2()? as i32;
        let lowest = sums.trailing_zeros() as i32;
        let ends = if part.weight > 0 { [lowest, highest] } else { [highest, lowest] };
        Some(Self { sums, weight: part.weight, ends, reached_before: 0 })
    }

    fn excess(self, sum: i32) -> i32 {
        self.weight * (sum - self.ends[0])
    }

    fn each(self) -> impl Iterator<Item = (i32, i32)> {
        let range = self.ends[0].min(self.ends[1])..=self.ends[0].max(self.ends[1]);
        range.filter(move |sum| self.sums >> sum & 1 == 1).map(move |sum| (sum, self.excess(sum)))
    }
}

impl Logic for Sum {
    fn cells(&self) -> Cells {
        self.cells
    }

    fn narrow(&self, options: &mut Options) -> bool {
        let spreads: Option<Vec<_>> = self.parts.iter().map(|part| Spread::of(part, options)).collect();
        let Some(mut spreads) = spreads else { return false };
        // What the parts have to give beyond their least, and the most that they could.
        let wanted = self.target - spreads.iter().map(|each| each.weight * each.ends[0]).sum::<i32>();
        let on_offer: i32 = spreads.iter().map(|each| each.excess(each.ends[1])).sum();
        if !(0..=on_offer).contains(&wanted) {
            return false;
        }
        let mut reached = 1_u128;
        for spread in &mut spreads {
            spread.reached_before = reached;
            let further = spread.each().map(|(_, excess)| reached.unbounded_shl(excess as u32));
            reached = further.fold(0, |all, some| all | some);
        }
        // An amount with no bit to stand for it is held only to its limits.
        let is_traced = wanted < u128::BITS as i32;
        let mut needed = 1_u128.unbounded_shl(wanted as u32);
        for (part, spread) in self.parts.iter().zip(spreads).rev() {
            let others_offer = on_offer - spread.excess(spread.ends[1]);
            let mut kept = 0;
            let mut needed_before = 0;
            for (sum, excess) in spread.each() {
                let before = needed.unbounded_shr(excess as u32) & spread.reached_before;
                let fits =
                    if is_traced { before != 0 } else { (0..=others_offer).contains(&(wanted - excess)) };
                kept |= u64::from(fits) << sum;
                needed_before |= before;
            }
            if kept != spread.sums && !keep_sums(part.cells, kept, options) {
                return false;
            }
            needed = needed_before;
        }
        true
    }

    fn reasons(&self, options: &Options) -> Vec<Reason> {
        Wording::of(self, options).map_or_else(Vec::new, |wording| wording.reasons())
    }

    fn obstacle(&self, cell: Cell, digits: Digits, options: &Options) -> Option<Phrase> {
        Wording::of(self, options)?.obstacle(cell, digits)
    }
}
