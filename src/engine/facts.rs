//! The named values that a step's sentence can mention. The wording itself is the site's.

use alloc::vec::Vec;

use super::calcudoku::{Filling, Measure, Total};
use super::{Cell, Cells, Digits, Houses, Operation, Position, Step};

/// A list of ways to fill a cage stops here, and says how many more there are.
const MOST_WAYS_LISTED: usize = 6;

pub enum Fact {
    Cells(Cells),
    Digits(Digits),
    /// Digits of which one is meant.
    Choice(Digits),
    Houses(Houses),
    Cage(usize),
    Number(u64),
    Parity {
        is_odd: bool,
    },
    /// Ways to fill a cage: sums to read, or with no operation, digits in the cells' order.
    Ways {
        operation: Option<Operation>,
        listed: Vec<Vec<u32>>,
        more: usize,
    },
    /// Each set of digits, with the cells that lose just that set.
    Strikes(Vec<(Digits, Cells)>),
}

pub struct Facts {
    /// Which of the rung's sentences fits.
    pub sentence: &'static str,
    pub values: Vec<(&'static str, Fact)>,
}

impl Facts {
    pub fn of(step: &Step, position: &Position) -> Self {
        let evidence = &step.evidence;
        let mut facts = Self { sentence: "sentence", values: Vec::new() };
        facts.add("cells", Fact::Cells(evidence.cells));
        facts.add("digits", Fact::Digits(evidence.digits));
        facts.add("houses", Fact::Houses(evidence.houses));
        facts.add("cover", Fact::Houses(evidence.cover));
        if let Some((cell, _)) = step.place {
            facts.add("cell", Fact::Cells(Cells::of(cell)));
        } else {
            facts.add("targets", Fact::Cells(step.struck_cells()));
            facts.add("struck", Fact::Digits(step.struck_digits()));
            facts.add("any_struck", Fact::Choice(step.struck_digits()));
            facts.add("strikes", Fact::Strikes(grouped(&step.strikes)));
        }
        if let Some(pivot) = evidence.pivot {
            facts.add("pivot", Fact::Cells(Cells::of(pivot)));
            facts.add("pivot_digits", Fact::Choice(position.candidates(pivot)));
            facts.add("pincers", Fact::Cells(evidence.cells.without(pivot)));
        }
        if let Some(cage) = evidence.cage {
            facts.add_cage(cage, step, position);
        }
        if let Some(total) = evidence.total {
            facts.add_total(total);
        }
        facts
    }

    fn add(&mut self, name: &'static str, fact: Fact) {
        self.values.push((name, fact));
    }

    fn add_cage(&mut self, cage: usize, step: &Step, position: &Position) {
        let combinations = |cage: usize, fillings: &[Filling]| {
            ways(Some(position.puzzle.cages[cage].operation), &mut fillings.iter().copied())
        };
        self.add("cage", Fact::Cage(cage));
        self.add("ways", combinations(cage, position.fillings(cage)));
        self.add("kept", combinations(cage, &step.evidence.kept));
        if let Some(rival) = step.evidence.rival {
            let support = Filling::union(&step.evidence.kept);
            let mut dropped =
                position.fillings(cage).iter().copied().filter(|filling| !filling.is_within(support));
            self.add("cage_cells", Fact::Cells(position.puzzle.cages[cage].cells));
            self.add("dropped", ways(None, &mut dropped));
            self.add("rival", Fact::Cage(rival));
            self.add("rival_ways", combinations(rival, position.fillings(rival)));
        }
    }

    fn add_total(&mut self, total: Total) {
        if total.measure == Measure::Product {
            self.sentence = "product_sentence";
        }
        for (name, amount) in [("whole", total.whole), ("others", total.others), ("rest", total.rest)] {
            let is_parity = total.measure == Measure::Parity;
            self.add(
                name,
                if is_parity { Fact::Parity { is_odd: amount == 1 } } else { Fact::Number(amount) },
            );
        }
    }
}

fn grouped(strikes: &[(Cell, Digits)]) -> Vec<(Digits, Cells)> {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for &(cell, digits) in strikes {
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1 |= Cells::of(cell),
            None => groups.push((digits, Cells::of(cell))),
        }
    }
    groups
}

/// With an operation, fillings that differ only in order count as one, written as people would.
fn ways(operation: Option<Operation>, fillings: &mut dyn Iterator<Item = Filling>) -> Fact {
    let mut listed: Vec<Vec<u32>> = Vec::new();
    for filling in fillings {
        let mut values = Vec::new();
        for value in filling.values() {
            let comes_before =
                |&&other: &&u32| operation.is_none_or(|sign| (other < value) != sign.needs_two_cells());
            values.insert(values.iter().take_while(comes_before).count(), value);
        }
        if let Err(place) = listed.binary_search(&values) {
            listed.insert(place, values);
        }
    }
    // "Or 1 other" would take as much room as the way itself.
    let more = if listed.len() > MOST_WAYS_LISTED { listed.len() - (MOST_WAYS_LISTED - 1) } else { 0 };
    listed.truncate(listed.len() - more);
    Fact::Ways { operation, listed, more }
}
