//! Cells that add up to a clue, or to the number that some other cells spell.

use alloc::vec;
use alloc::vec::Vec;

use super::{DigitSets, Logic, Options, Reason, cliques, keep_sums, sums_of};
use crate::engine::{Cell, Cells, Digits, Fact, Operation, Phrase, Puzzle};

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

    fn addends(&self) -> Cells {
        self.parts.iter().filter(|part| part.weight > 0).map(|part| part.cells).collect()
    }

    /// The digits with which these of the addends make the least, and those with which they make the most.
    fn extremes(&self, cells: Cells, options: &Options) -> [Vec<u32>; 2] {
        let mut extremes = [Vec::new(), Vec::new()];
        for part in self.parts.iter().filter(|part| part.cells.meets(cells)) {
            let sets = || DigitSets::held_by(part.cells & cells, options).iter();
            let ends = [sets().min_by_key(|set| set.sum()), sets().max_by_key(|set| set.sum())];
            for (values, set) in extremes.iter_mut().zip(ends) {
                values.extend(set.unwrap_or_default().iter().map(|digit| digit.value()));
            }
        }
        extremes
    }

    /// The least and the most that the total can be, leaving out any digit of it in `except`.
    fn total_range(&self, except: Cells, options: &Options) -> [i32; 2] {
        let mut range = [self.target; 2];
        for part in self.parts.iter().filter(|part| part.weight < 0 && part.cells != except) {
            for cell in part.cells {
                range[0] -= part.weight * options.least(cell) as i32;
                range[1] -= part.weight * options.most(cell) as i32;
            }
        }
        range
    }

    /// What the addends say of one digit of the total, which stands for `scale` times its value.
    fn reasons_for_total(&self, cell: Cell, scale: i32, options: &Options) -> Vec<Reason> {
        let [least, most] = self.extremes(self.addends(), options);
        let [rest_least, rest_most] = self.total_range(Cells::of(cell), options);
        let low = (added(&least) - rest_most + scale - 1).div_euclid(scale);
        let high = (added(&most) - rest_least).div_euclid(scale);
        let reason = |key, values: &[u32], bound: i32, allowed| {
            Reason::new(cell, allowed, adding(key, self.addends(), values, bound))
        };
        if added(&least) == added(&most) && low == high {
            return vec![reason("total_is", &least, low, Digits::between(low, high))];
        }
        vec![
            reason("total_at_least", &least, low, Digits::between(low, 9)),
            reason("total_at_most", &most, high, Digits::between(1, high)),
        ]
    }

    /// What the total and the other addends say of this one.
    fn reasons_for_addend(&self, cell: Cell, options: &Options) -> Vec<Reason> {
        let others = self.addends().without(cell);
        let [least, most] = self.extremes(others, options);
        let [total_least, total_most] = self.total_range(Cells::NONE, options);
        let low = total_least - added(&most);
        let high = total_most - added(&least);
        let reason = |key, values: &[u32], total: i32, allowed| {
            let phrase = adding(key, others, values, total - added(values))
                .with_number("total", total as u32)
                .with_number("amount", added(values) as u32);
            Reason::new(cell, allowed, phrase)
        };
        if low == high {
            return vec![reason("part_is", &least, total_most, Digits::between(low, high))];
        }
        let keys = match total_least == total_most {
            true => ["part_at_most", "part_at_least"],
            false => ["part_under_total", "part_over_total"],
        };
        vec![
            reason(keys[0], &least, total_most, Digits::between(1, high)),
            reason(keys[1], &most, total_least, Digits::between(low, 9)),
        ]
    }
}

fn added(values: &[u32]) -> i32 {
    values.iter().sum::<u32>() as i32
}

fn adding(key: &'static str, cells: Cells, values: &[u32], bound: i32) -> Phrase {
    let total = added(values) as u64;
    let terms: Vec<Vec<u64>> = values.iter().map(|&value| vec![value.into()]).collect();
    let calculation = match terms.len() {
        1 => Fact::Number(total),
        _ => Fact::Calculation { operation: Operation::Add, terms, total },
    };
    let phrase = Phrase::new(key).with("cells", Fact::Cells(cells)).with("calculation", calculation);
    phrase.with_number("bound", bound.max(0) as u32)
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
        let mut reasons = Vec::new();
        if !self.is_plain {
            return reasons;
        }
        for part in self.parts.iter().filter(|part| part.weight < 0) {
            reasons.extend(
                part.cells.iter().flat_map(|cell| self.reasons_for_total(cell, -part.weight, options)),
            );
        }
        if self.addends().len() > 1 {
            reasons.extend(self.addends().iter().flat_map(|cell| self.reasons_for_addend(cell, options)));
        }
        reasons.into_iter().map(|reason| Reason { reads: self.cells - reason.cells, ..reason }).collect()
    }
}
