//! Rungs that use the known sum and product of whole lines.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Filling;
use super::narrow::within_budget;
use super::ways::insert_sorted;
use crate::engine::step::{Evidence, Flow, GO_ON, Report};
use crate::engine::{Cells, HouseKind, Houses, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Sum,
    Product,
    /// The sum, modulo 2.
    Parity,
}

impl Measure {
    fn of(self, values: impl Iterator<Item = u32>) -> u64 {
        values.fold(self.nothing(), |amount, value| self.combine(amount, value.into()))
    }

    fn nothing(self) -> u64 {
        u64::from(self == Self::Product)
    }

    fn combine(self, a: u64, b: u64) -> u64 {
        match self {
            Self::Sum => a + b,
            Self::Product => a.saturating_mul(b),
            Self::Parity => (a + b) % 2,
        }
    }
}

/// The lines come to `whole` and the other cages give `others`, which leaves `rest` for one cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Total {
    pub measure: Measure,
    pub whole: u64,
    pub others: u64,
    pub rest: u64,
}

impl Total {
    /// Each other cage that meets the region, and the sums or the product that it can put there.
    pub fn shares(self, region: Cells, undecided: usize, position: &Position) -> Vec<(usize, Vec<u64>)> {
        let measure = if self.measure == Measure::Parity { Measure::Sum } else { self.measure };
        let mut shares = Vec::new();
        for (number, cage) in position.puzzle.cages.iter().enumerate() {
            if number != undecided && cage.cells.meets(region) {
                let (part, mut amounts) = (cage.part_in(region), Vec::new());
                for &filling in position.fillings(number) {
                    insert_sorted(&mut amounts, measure.of((filling & part).values()));
                }
                shares.push((number, amounts));
            }
        }
        shares
    }
}

pub fn line(position: &Position, report: &mut Report) -> Flow {
    each_band(1..=1, &[Measure::Sum, Measure::Product], position, report)
}

pub fn band(position: &Position, report: &mut Report) -> Flow {
    each_band(2..=3, &[Measure::Sum, Measure::Product], position, report)
}

pub fn parity(position: &Position, report: &mut Report) -> Flow {
    each_band(1..=3, &[Measure::Parity], position, report)
}

fn each_band(
    widths: RangeInclusive<usize>,
    measures: &[Measure],
    position: &Position,
    report: &mut Report,
) -> Flow {
    for width in widths {
        for &measure in measures {
            for kind in HouseKind::LINES {
                for first in 0..=position.puzzle.size - width {
                    within_budget(position)?;
                    make_up_the_rest(kind.numbered(((1 << width) - 1) << first), measure, position, report)?;
                }
            }
        }
    }
    GO_ON
}

/// If all cages but one give the lines the same amount in every filling, that one owes the rest.
fn make_up_the_rest(houses: Houses, measure: Measure, position: &Position, report: &mut Report) -> Flow {
    let region = houses.cells();
    if !region.meets(position.empty()) {
        return GO_ON;
    }
    let (mut others, mut undecided) = (measure.nothing(), None);
    for (number, cage) in
        position.puzzle.cages.iter().enumerate().filter(|(_, cage)| cage.cells.meets(region))
    {
        let part = cage.part_in(region);
        let mut amounts =
            position.fillings(number).iter().map(|&filling| measure.of((filling & part).values()));
        match amounts.next() {
            Some(amount) if amounts.all(|next| next == amount) => others = measure.combine(others, amount),
            Some(_) if undecided.is_none() => undecided = Some((number, cage, part)),
            _ => return GO_ON,
        }
    }
    let Some((number, cage, part)) = undecided else { return GO_ON };
    let one_line = measure.of(1..=position.puzzle.size as u32);
    let whole = houses.iter().fold(measure.nothing(), |amount, _| measure.combine(amount, one_line));
    let rest = match measure {
        Measure::Sum => whole.saturating_sub(others),
        Measure::Product => whole / others,
        Measure::Parity => whole ^ others,
    };
    let total = Some(Total { measure, whole, others, rest });
    let evidence = Evidence { cells: cage.cells & region, houses, total, ..Evidence::default() };
    report.narrow(number, &|filling: Filling| measure.of((filling & part).values()) == rest, evidence)
}
