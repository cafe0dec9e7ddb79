//! The facts that rungs declare. Owners' sentences use these names, so none may be taken from a rung.

use alloc::vec;
use alloc::vec::Vec;

use super::{Declaration, Fact, FactGroup, MOST_WAYS_LISTED, calculation, why};
use crate::engine::cages::{Filling, Measure, Overhang, Total};
use crate::engine::{Cage, Cells, Operation, Position, Role, Step};

pub(super) const fn plain(name: &'static str, read: fn(&Step, &Position) -> Fact) -> Declaration {
    Declaration { name, role: None, read }
}

pub(super) const fn marked(
    name: &'static str,
    role: Role,
    read: fn(&Step, &Position) -> Fact,
) -> Declaration {
    Declaration { name, role: Some(role), read }
}

/// Every rung has these.
pub const PATTERN: FactGroup = &[
    marked("cells", Role::Base, |step, _| Fact::Cells(step.evidence.cells())),
    marked("digits", Role::Base, |step, _| Fact::Digits(step.evidence.digits())),
];

pub const PLACES: FactGroup =
    &[marked("cell", Role::True, |step, _| Fact::Cells(step.evidence.cells_as(Role::True)))];

pub const STRIKES: FactGroup = &[
    marked("targets", Role::False, |step, _| Fact::Cells(step.struck_cells())),
    marked("struck", Role::False, |step, _| Fact::Digits(step.struck_digits())),
    marked("any_struck", Role::False, |step, _| Fact::Choice(step.struck_digits())),
    marked("strikes", Role::False, |step, _| Fact::strikes(&step.strikes)),
];

pub const HOUSES: FactGroup = &[plain("houses", |step, _| Fact::Houses(step.evidence.houses))];

pub const COVER: FactGroup = &[plain("cover", |step, _| Fact::Houses(step.evidence.cover))];

pub const WING: FactGroup = &[
    marked("pivot", Role::Pivot, |step, _| Fact::Cells(step.evidence.cells_as(Role::Pivot))),
    plain("pivot_digits", |step, position| {
        let pivot = step.evidence.cells_as(Role::Pivot);
        Fact::Choice(pivot.iter().map(|cell| position.candidates(cell)).collect())
    }),
    marked("pincers", Role::Base, |step, _| Fact::Cells(step.evidence.cells_as(Role::Base))),
];

pub const CAGE: FactGroup = &[
    plain("cage", |step, _| Fact::Cage(cage(step))),
    plain("ways", |step, position| ways(cage(step), position.fillings(cage(step)), position)),
];

/// For a rung that drops some of a cage's fillings.
pub const KEPT: FactGroup =
    &[plain("kept", |step, position| ways(cage(step), &step.evidence.kept, position))];

pub const CLAIM: FactGroup = &[plain("why", |step, position| why::of_claim(step, cage(step), position))];

pub const CLASH: FactGroup = &[
    plain("cage_cells", |step, position| Fact::Cells(cage_cells(step, position))),
    plain("dropped", |step, position| Fact::orders(&step.dropped(position), MOST_WAYS_LISTED)),
    marked("rival", Role::Base, |step, _| Fact::Cage(rival(step))),
    plain("rival_ways", |step, position| ways(rival(step), position.fillings(rival(step)), position)),
];

pub const TOTAL: FactGroup = &[
    plain("whole", |step, _| amount(step, total(step).whole)),
    plain("others", |step, _| amount(step, total(step).others)),
    plain("rest", |step, _| amount(step, total(step).rest)),
    plain("sum", |step, position| {
        let size = position.puzzle.size();
        Fact::Number((step.evidence.houses.len() * size * (size + 1) / 2) as u64)
    }),
    plain("shares", shares),
    plain("why", |step, position| why::of_total(step, cage(step), total(step).measure, position)),
];

/// For a total whose every share is one known amount.
pub const EXACT_TOTAL: FactGroup = &[plain("calculation", |step, position| {
    let region = position.geometry().cells_in(step.evidence.houses);
    calculation::of_total(total(step), region, cage(step), position)
})];

/// For the cells that stick into a region, or out of it.
pub const OVERHANG: FactGroup = &[
    plain("houses", |step, _| Fact::Houses(step.evidence.region)),
    plain("sum", |step, position| Fact::Number(Overhang::total_of(step.evidence.region, position).into())),
    plain("shares", |step, position| {
        let mut amounts = Vec::new();
        Overhang::in_step(step, position).each_share(position, &mut |share| amounts.push(vec![share.amount]));
        if amounts.is_empty() {
            amounts.push(vec![0]);
        }
        Fact::Shares { operation: Operation::Add, amounts }
    }),
    plain("others", |step, position| Fact::Number(Overhang::in_step(step, position).others(position))),
    plain("rest", |step, position| Fact::Number(overhang_cage(step, position).target.into())),
    plain("ways", |step, position| Fact::ways(&overhang_cage(step, position), &step.evidence.kept)),
    plain("calculation", |step, position| {
        calculation::of_overhang(Overhang::in_step(step, position), position)
    }),
];

/// For an overhang of several cells, which lose candidates.
pub const FEW_CELLS: FactGroup =
    &[plain("why", |step, position| why::of_overhang(step, &overhang_cage(step, position), position))];

fn cage(step: &Step) -> usize {
    step.evidence.cage.expect("a rung that declares a cage reports one")
}

fn cage_cells(step: &Step, position: &Position) -> Cells {
    position.puzzle.cages[cage(step)].cells
}

fn overhang_cage(step: &Step, position: &Position) -> Cage {
    Overhang::in_step(step, position).cage(position)
}

fn rival(step: &Step) -> usize {
    step.evidence.rival.expect("a rung that declares a clash reports a rival")
}

fn total(step: &Step) -> Total {
    step.evidence.total.expect("a rung that declares a total reports one")
}

fn ways(number: usize, fillings: &[Filling], position: &Position) -> Fact {
    Fact::ways(&position.puzzle.cages[number], fillings)
}

fn amount(step: &Step, amount: u64) -> Fact {
    match total(step).measure {
        Measure::Parity => Fact::Parity { is_odd: amount == 1 },
        Measure::Sum | Measure::Product => Fact::Number(amount),
    }
}

fn shares(step: &Step, position: &Position) -> Fact {
    let total = total(step);
    let region = position.geometry().cells_in(step.evidence.houses);
    let shares = total.shares(region, cage(step), position);
    let mut amounts: Vec<_> = shares.into_iter().map(|(_, amounts)| amounts).collect();
    if amounts.is_empty() {
        amounts.push(vec![total.others]);
    }
    Fact::Shares { operation: total.measure.operation(), amounts }
}
