//! Rungs that use the known sum and product of whole lines.

use core::ops::Range;

use super::narrow::within_budget;
use crate::engine::cages::{Filling, Measure, Total};
use crate::engine::step::{Flow, GO_ON, Report};
use crate::engine::{Digits, Evidence, HouseKind, Houses, Position};

pub fn line(position: &Position, report: &mut Report) -> Flow {
    each_band(1..2, &[Measure::Sum, Measure::Product], position, report)
}

pub fn band(position: &Position, report: &mut Report) -> Flow {
    each_band(2..4, &[Measure::Sum, Measure::Product], position, report)
}

pub fn parity(position: &Position, report: &mut Report) -> Flow {
    each_band(1..4, &[Measure::Parity], position, report)
}

fn each_band(widths: Range<usize>, measures: &[Measure], position: &Position, report: &mut Report) -> Flow {
    for width in widths {
        for &measure in measures {
            for kind in &HouseKind::LINES {
                for first in 0..position.puzzle.size() + 1 - width {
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
    let region = position.geometry().cells_in(houses);
    if !region.meets(position.empty()) || !report.focus.has(position.puzzle.cages_around(region)) {
        return GO_ON;
    }
    let mut others = measure.nothing();
    let mut undecided = None;
    for (number, cage) in position.puzzle.cages_meeting(region) {
        let part = cage.part_in(region);
        let mut amounts = position.fillings(number).iter().map(|&filling| measure.of(filling & part));
        match amounts.next() {
            Some(amount) if amounts.all(|next| next == amount) => others = measure.combine(others, amount),
            Some(_) if undecided.is_none() => undecided = Some((number, cage, part)),
            _ => return GO_ON,
        }
    }
    let Some((number, cage, part)) = undecided else { return GO_ON };
    let one_line = measure.of(position.puzzle.digits().iter().map(Digits::of).collect());
    let whole = houses.iter().fold(measure.nothing(), |amount, _| measure.combine(amount, one_line));
    let rest = match measure {
        Measure::Sum => whole.saturating_sub(others),
        Measure::Product => whole / others,
        Measure::Parity => whole ^ others,
    };
    let total = Some(Total { measure, whole, others, rest });
    let sentence = (measure == Measure::Product).then_some("product_sentence");
    let explain =
        || Evidence { total, sentence, ..Evidence::of(cage.cells & region, Digits::NONE).in_houses(houses) };
    report.narrow(number, &|filling: Filling| measure.of(filling & part) == rest, &explain)
}
