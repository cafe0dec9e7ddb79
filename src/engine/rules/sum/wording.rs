//! What a solver would say of a sum: how little and how much its other cells can make.

use alloc::vec;
use alloc::vec::Vec;

use super::Sum;
use crate::engine::rules::{DigitSets, Options, Reason};
use crate::engine::{Cell, Cells, Digits, Fact, Operation, Phrase};

pub(super) struct Wording<'a> {
    sum: &'a Sum,
    options: &'a Options,
    addends: Cells,
}

/// The digits with which some cells make the least, and those with which they make the most.
struct Extremes {
    least: Vec<u32>,
    most: Vec<u32>,
}

impl Extremes {
    fn is_exact(&self) -> bool {
        added(&self.least) == added(&self.most)
    }
}

impl<'a> Wording<'a> {
    pub fn of(sum: &'a Sum, options: &'a Options) -> Option<Self> {
        let addends = sum.parts.iter().filter(|part| part.weight > 0).map(|part| part.cells).collect();
        sum.is_plain.then_some(Self { sum, options, addends })
    }

    pub fn reasons(&self) -> Vec<Reason> {
        let mut reasons = Vec::new();
        reasons.extend(self.digits_of_total().flat_map(|(cell, scale)| self.for_total(cell, scale)));
        if self.addends.len() > 1 {
            reasons.extend(self.for_alike_addends());
            reasons.extend(self.addends.iter().flat_map(|cell| self.for_addend(cell)));
        }
        reasons.into_iter().map(|reason| Reason { reads: self.sum.cells - reason.cells, ..reason }).collect()
    }

    /// What the other addends would have to make. A total of several digits could be too many numbers.
    pub fn obstacle(&self, cell: Cell, digits: Digits) -> Option<Phrase> {
        let others = self.addends.without(cell);
        let circle = self.sum.cells - self.addends;
        if others.is_empty() || circle.len() > 1 {
            return None;
        }
        let values = |digits: Digits| digits.iter().map(|digit| digit.value() as i32).collect::<Vec<_>>();
        let totals = circle.first().map_or(vec![self.sum.target], |circle| values(self.options[circle]));
        let is_wanted = |&amount: &i32| match circle.contains(cell) {
            true => values(digits).contains(&amount),
            false => values(digits).iter().any(|value| totals.contains(&(amount + value))),
        };
        let amounts: Vec<u64> = (1..=*totals.last()?).filter(is_wanted).map(|amount| amount as u64).collect();
        let phrase = Phrase::new("sum_misses").with("cells", Fact::Cells(others));
        (!amounts.is_empty()).then(|| phrase.with("amounts", Fact::one_of(amounts)))
    }

    /// Each with what its value is multiplied by.
    fn digits_of_total(&self) -> impl Iterator<Item = (Cell, i32)> {
        let parts = self.sum.parts.iter().filter(|part| part.weight < 0);
        parts.flat_map(|part| part.cells.iter().map(|cell| (cell, -part.weight)))
    }

    fn extremes(&self, cells: Cells) -> Extremes {
        let mut extremes = Extremes { least: Vec::new(), most: Vec::new() };
        for part in self.sum.parts.iter().filter(|part| part.cells.meets(cells)) {
            let sets = || DigitSets::held_by(part.cells & cells, self.options).iter();
            let values = |set: Option<Digits>| set.unwrap_or_default().iter().map(|digit| digit.value());
            extremes.least.extend(values(sets().min_by_key(|set| set.sum())));
            extremes.most.extend(values(sets().max_by_key(|set| set.sum())));
        }
        extremes
    }

    /// The least and the most that the total can be, leaving out any digit of it in `except`.
    fn total_range(&self, except: Cells) -> [i32; 2] {
        let mut range = [self.sum.target; 2];
        for (cell, scale) in self.digits_of_total().filter(|&(cell, _)| !except.contains(cell)) {
            range[0] += scale * self.options.least(cell) as i32;
            range[1] += scale * self.options.most(cell) as i32;
        }
        range
    }

    /// What the addends say of one digit of the total.
    fn for_total(&self, cell: Cell, scale: i32) -> Vec<Reason> {
        let made = self.extremes(self.addends);
        let reason = |key, values: &[u32], bound: i32, rest: i32, allowed| {
            let phrase = adding(key, self.addends, values, bound).with_number("rest", rest as u32);
            Reason::new(cell, allowed, phrase)
        };
        if made.is_exact() {
            let digit = added(&made.least) / scale % 10;
            return vec![reason("total_is", &made.least, digit, 0, Digits::between(digit, digit))];
        }
        let [rest_least, rest_most] = self.total_range(Cells::of(cell));
        let low = (added(&made.least) - rest_most + scale - 1).div_euclid(scale);
        let high = (added(&made.most) - rest_least).div_euclid(scale);
        let keys = match rest_most {
            0 => ["total_at_least", "total_at_most"],
            _ => ["pill_at_least", "pill_at_most"],
        };
        vec![
            reason(keys[0], &made.least, low, rest_most, Digits::between(low, 9)),
            reason(keys[1], &made.most, high, rest_least, Digits::between(1, high)),
        ]
    }

    /// What the total and the other addends say of this one.
    fn for_addend(&self, cell: Cell) -> Vec<Reason> {
        let others = self.addends.without(cell);
        let made = self.extremes(others);
        let [total_least, total_most] = self.total_range(Cells::NONE);
        let low = total_least - added(&made.most);
        let high = total_most - added(&made.least);
        let reason = |key, values: &[u32], total, allowed| {
            Reason::new(cell, allowed, subtracting(key, others, values, total))
        };
        let keys = match (total_least == total_most, made.is_exact()) {
            (true, true) => {
                return vec![reason("part_is", &made.least, total_most, Digits::between(low, high))];
            }
            (true, false) => ["part_at_most", "part_at_least"],
            (false, true) => ["last_under_total", "last_over_total"],
            (false, false) => ["part_under_total", "part_over_total"],
        };
        vec![
            reason(keys[0], &made.least, total_most, Digits::between(1, high)),
            reason(keys[1], &made.most, total_least, Digits::between(low, 9)),
        ]
    }

    /// One reason for several addends that are too high by the same arithmetic.
    fn for_alike_addends(&self) -> Vec<Reason> {
        let [total_least, total_most] = self.total_range(Cells::NONE);
        let mut groups: Vec<(Vec<u32>, Cells)> = Vec::new();
        for cell in self.addends {
            let mut least = self.extremes(self.addends.without(cell)).least;
            least.sort_unstable();
            if self.options.most(cell) as i32 + added(&least) > total_most {
                match groups.iter_mut().find(|group| group.0 == least) {
                    Some(group) => group.1 |= Cells::of(cell),
                    None => groups.push((least, Cells::of(cell))),
                }
            }
        }
        let key = if total_least == total_most { "each_at_most" } else { "each_under_total" };
        let reason = |(least, cells): (Vec<u32>, Cells)| Reason {
            cells,
            allowed: Digits::between(1, total_most - added(&least)),
            reads: Cells::NONE,
            phrase: Some(subtracting(key, cells, &least, total_most)),
            follows_statement: true,
        };
        groups.into_iter().filter(|(_, cells)| cells.len() > 1).map(reason).collect()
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

fn subtracting(key: &'static str, cells: Cells, values: &[u32], total: i32) -> Phrase {
    adding(key, cells, values, total - added(values))
        .with_number("total", total as u32)
        .with_number("amount", added(values) as u32)
}
