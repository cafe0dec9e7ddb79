//! The named values that a step's sentence can mention. The wording itself is the site's.

use alloc::vec;
use alloc::vec::Vec;

use super::calcudoku::{Filling, Measure, Total, Way, combinations};
use super::{Cage, Cell, Cells, Digits, Houses, Operation, Position, Step};

/// In a sentence, a list of ways to fill a cage stops here. The working has the rest.
const MOST_WAYS_LISTED: usize = 6;

#[derive(PartialEq)]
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
        listed: Vec<Way>,
        more: usize,
    },
    /// Each set of digits, with the cells that lose just that set.
    Strikes(Vec<(Digits, Cells)>),
    /// The terms of a sum or a product. Each is one of several amounts, if only its parity is known.
    Shares {
        operation: Operation,
        amounts: Vec<Vec<u64>>,
    },
}

impl Fact {
    pub fn combinations(cage: &Cage, mut listed: Vec<Way>, most: usize) -> Self {
        let more = left_out(listed.len(), most);
        listed.truncate(listed.len() - more);
        Self::Ways { operation: Some(cage.operation), listed, more }
    }

    pub fn orders(fillings: &[Filling], most: usize) -> Self {
        let more = left_out(fillings.len(), most);
        let shown = fillings.iter().take(fillings.len() - more);
        Self::Ways {
            operation: None,
            listed: shown.map(|filling| filling.values().collect()).collect(),
            more,
        }
    }

    pub fn strikes(strikes: &[(Cell, Digits)]) -> Self {
        let mut groups: Vec<(Digits, Cells)> = Vec::new();
        for &(cell, digits) in strikes {
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some(group) => group.1 |= Cells::of(cell),
                None => groups.push((digits, Cells::of(cell))),
            }
        }
        Self::Strikes(groups)
    }
}

/// Never just one, since "or 1 other" would take as much room as the way itself.
fn left_out(count: usize, most: usize) -> usize {
    if count > most { count - (most - 1) } else { 0 }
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
            facts.add("strikes", Fact::strikes(&step.strikes));
        }
        if let Some(pivot) = evidence.pivot {
            facts.add("pivot", Fact::Cells(Cells::of(pivot)));
            facts.add("pivot_digits", Fact::Choice(position.candidates(pivot)));
            facts.add("pincers", Fact::Cells(evidence.cells.without(pivot)));
        }
        if let Some(cage) = evidence.cage {
            facts.add_cage(cage, step, position);
            if let Some(total) = evidence.total {
                facts.add_total(total, cage, evidence.houses, position);
            }
        }
        facts
    }

    /// Whether the two differ in nothing but what they strike.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn has_same_reason(&self, other: &Self) -> bool {
        let is_conclusion = |name| ["targets", "struck", "any_struck", "strikes"].contains(&name);
        self.values.iter().all(|value| is_conclusion(value.0) || other.values.contains(value))
    }

    fn add(&mut self, name: &'static str, fact: Fact) {
        self.values.push((name, fact));
    }

    fn add_cage(&mut self, cage: usize, step: &Step, position: &Position) {
        let ways = |number: usize, fillings: &[Filling]| {
            let cage = &position.puzzle.cages[number];
            Fact::combinations(cage, combinations(cage.operation, fillings), MOST_WAYS_LISTED)
        };
        self.add("cage", Fact::Cage(cage));
        self.add("ways", ways(cage, position.fillings(cage)));
        self.add("kept", ways(cage, &step.evidence.kept));
        if let Some(rival) = step.evidence.rival {
            self.add("cage_cells", Fact::Cells(position.puzzle.cages[cage].cells));
            self.add("dropped", Fact::orders(&step.dropped(position), MOST_WAYS_LISTED));
            self.add("rival", Fact::Cage(rival));
            self.add("rival_ways", ways(rival, position.fillings(rival)));
        }
    }

    fn add_total(&mut self, total: Total, cage: usize, houses: Houses, position: &Position) {
        let mut operation = Operation::Add;
        if total.measure == Measure::Product {
            (self.sentence, operation) = ("product_sentence", Operation::Multiply);
        }
        for (name, amount) in [("whole", total.whole), ("others", total.others), ("rest", total.rest)] {
            let is_parity = total.measure == Measure::Parity;
            self.add(
                name,
                if is_parity { Fact::Parity { is_odd: amount == 1 } } else { Fact::Number(amount) },
            );
        }
        let size = position.puzzle.size;
        self.add("sum", Fact::Number((houses.len() * size * (size + 1) / 2) as u64));
        let shares = total.shares(houses.cells(), cage, position);
        let mut amounts: Vec<_> = shares.into_iter().map(|(_, amounts)| amounts).collect();
        if amounts.is_empty() {
            amounts.push(vec![total.others]);
        }
        self.add("shares", Fact::Shares { operation, amounts });
    }
}
