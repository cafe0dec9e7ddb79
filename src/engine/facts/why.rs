//! Sentences that account for each candidate that a step takes from a cage or an overhang.
//!
//! A list of combinations accounts only for the digits that are in none of them. A digit that is in one,
//! and still cannot go in a certain cell, needs more to be said.

use alloc::vec;
use alloc::vec::Vec;

use super::{Fact, MOST_WAYS_LISTED, Phrase, grouped};
use crate::engine::cages::{Filling, Measure, combinations, insert_sorted};
use crate::engine::{Cage, Cell, Cells, Digit, Digits, Position, Step};

/// Where a house's digit has to be in the cage.
pub fn of_claim(step: &Step, number: usize, position: &Position) -> Fact {
    let cage = &position.puzzle.cages[number];
    let claimed = step.evidence.digits();
    // The rung's own sentence says that such a cage has the digit nowhere else.
    let said = if cage.forbids_repeats { claimed } else { Digits::NONE };
    of_cage(step, number, cage, &less(&step.strikes, said), &|digits, cells| {
        supposing("cannot_supply", digits, cells)
            .with("cage", Fact::Cage(number))
            .with("digit", Fact::Digits(claimed))
            .with("houses", Fact::Houses(step.evidence.houses))
    })
}

/// Where the cage owes some lines a certain amount, in the cells that the step marks.
pub fn of_total(step: &Step, number: usize, measure: Measure, position: &Position) -> Fact {
    let cage = &position.puzzle.cages[number];
    let owing = step.evidence.cells();
    let mut unsaid = step.strikes.clone();
    // The rung's own sentence says what a lone cell has to be.
    unsaid.retain(|&(cell, _)| owing != Cells::of(cell));
    of_cage(step, number, cage, &unsaid, &|digits, cells| {
        let supposed = cage.part_in(cells);
        let part = cage.part_in(owing);
        let mut amounts = Vec::new();
        for &filling in position.fillings(number) {
            if (filling & supposed).digits().meets(digits) {
                insert_sorted(&mut amounts, measure.as_shown().of(filling & part));
            }
        }
        if !(1..=MOST_WAYS_LISTED).contains(&amounts.len()) {
            return supposing("rest_cannot", digits, cells);
        }
        supposing("would_make", digits, cells)
            .with("cage", Fact::Cage(number))
            .with("amounts", Fact::one_of(amounts))
            .with("houses", Fact::Houses(step.evidence.houses))
    })
}

/// Accounts for the `unsaid` strikes. `misfit` says why these digits cannot go in these cells.
fn of_cage(
    step: &Step,
    number: usize,
    cage: &Cage,
    unsaid: &[(Cell, Digits)],
    misfit: &dyn Fn(Digits, Cells) -> Phrase,
) -> Fact {
    let kept = &step.evidence.kept;
    let must_be = |key, ways| Phrase { key, values: vec![("cage", Fact::Cage(number)), ("ways", ways)] };
    let misfits = less(unsaid, plainly_unused(cage, kept));
    let mut phrases = Vec::new();
    if misfits.is_empty() || misfits != unsaid {
        phrases.push(must_be("must_be", Fact::ways(cage, kept)));
    }
    for (digits, cells) in grouped(&misfits) {
        phrases.push(misfit(digits, cells));
    }
    // A short list of orders says as much as several sentences.
    if phrases.len() > 1 && kept.len() <= MOST_WAYS_LISTED {
        let orders = Fact::orders(kept, MOST_WAYS_LISTED);
        phrases = vec![must_be("must_be_in_order", orders).with("cells", Fact::Cells(cage.cells))];
    }
    Fact::Phrases(phrases)
}

/// Where the cells of an overhang, taken as a cage, have a known sum.
pub fn of_overhang(step: &Step, cage: &Cage, position: &Position) -> Fact {
    let kept = &step.evidence.kept;
    let unused = plainly_unused(cage, kept);
    let mut phrases = Vec::new();
    if step.struck_digits().meets(unused) {
        phrases.push(Phrase { key: "candidates_allow", values: vec![("ways", Fact::ways(cage, kept))] });
    }
    for (digits, cells) in grouped(&less(&step.strikes, unused)) {
        let left_by = |digit: Digit| cage.target.saturating_sub(digit.value());
        let only_repeats_stop_it = |cell| {
            let sums = sums_with_repeats(cage.cells.without(cell), position);
            digits.iter().any(|digit| sums.checked_shr(left_by(digit)).is_some_and(|bits| bits & 1 == 1))
        };
        let key = if cage.cells.len() == 2 {
            "other_cannot"
        } else if cells.iter().any(only_repeats_stop_it) {
            "others_would_repeat"
        } else {
            "others_cannot"
        };
        let amounts = digits.iter().map(|digit| left_by(digit).into()).collect();
        phrases.push(supposing(key, digits, cells).with("amounts", Fact::one_of(amounts)));
    }
    Fact::Phrases(phrases)
}

/// The digits that none of the fillings has, if a sentence can list all their combinations.
fn plainly_unused(cage: &Cage, fillings: &[Filling]) -> Digits {
    let is_listed_whole = combinations(cage.operation, fillings).len() <= MOST_WAYS_LISTED;
    if is_listed_whole { Digits::up_to(9) - Filling::union(fillings).digits() } else { Digits::NONE }
}

/// The strikes of other digits than these.
fn less(strikes: &[(Cell, Digits)], digits: Digits) -> Vec<(Cell, Digits)> {
    let rest = strikes.iter().map(|&(cell, struck)| (cell, struck - digits));
    rest.filter(|(_, struck)| !struck.is_empty()).collect()
}

/// A bit for each sum that the cells' candidates would make if any digit could repeat.
fn sums_with_repeats(cells: Cells, position: &Position) -> u64 {
    cells.iter().fold(1, |sums, cell| {
        position.candidates(cell).iter().fold(0, |further, digit| further | sums << digit.value())
    })
}

/// A sentence on what would follow from any of these digits in any of these cells.
fn supposing(key: &'static str, digits: Digits, cells: Cells) -> Phrase {
    Phrase { key, values: vec![("digits", Fact::Choice(digits)), ("cells", Fact::AnyCell(cells))] }
}
