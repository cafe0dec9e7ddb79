//! The named values that a step's sentence can mention. The wording itself is the site's.

pub mod calculation;
pub mod groups;
mod named;
pub mod rule_groups;
pub mod upper_groups;
mod why;

use alloc::vec::Vec;

use super::cages::{Combination, Filling, combinations};
use super::{Cage, Cell, Cells, Digits, Houses, Operation, Position, Role, Step};

/// In a sentence, a list of ways to fill a cage stops here. The working has the rest.
pub const MOST_WAYS_LISTED: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Fact {
    Cells(Cells),
    /// Cells of which one is meant.
    AnyCell(Cells),
    Digits(Digits),
    /// Digits of which one is meant.
    Choice(Digits),
    Houses(Houses),
    Cage(usize),
    Number(u64),
    Parity {
        is_odd: bool,
    },
    /// Ways to fill a cage: sums to read, with one operation for all or one for each. With none, they
    /// are digits in the cells' order.
    Ways {
        operations: Vec<Operation>,
        listed: Vec<Vec<u32>>,
        more: usize,
    },
    /// Each set of digits, with the cells that lose just that set.
    Strikes(Vec<(Digits, Cells)>),
    /// The terms of a sum or a product. Each is one of several amounts, if only its parity is known.
    Shares {
        operation: Operation,
        amounts: Vec<Vec<u64>>,
    },
    /// A sum or a product, and its result. A term of several numbers is the first with the rest taken out.
    Calculation {
        operation: Operation,
        terms: Vec<Vec<u64>>,
        total: u64,
    },
    /// Entries of the wording's `[terms]`, one after another.
    Phrases(Vec<Phrase>),
    /// The same of its `[rules]`.
    Rule(Vec<Phrase>),
}

/// The key of an entry in the wording, and the values that it names.
#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub key: &'static str,
    pub values: Vec<(&'static str, Fact)>,
}

impl Phrase {
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    pub fn with_cell(self, name: &'static str, cell: Cell) -> Self {
        self.with(name, Fact::Cells(Cells::of(cell)))
    }

    pub fn with_number(self, name: &'static str, number: u32) -> Self {
        self.with(name, Fact::Number(number.into()))
    }

    pub fn with(mut self, name: &'static str, fact: Fact) -> Self {
        self.values.push((name, fact));
        self
    }
}

impl Fact {
    /// Amounts of which one is meant.
    pub fn one_of(amounts: Vec<u64>) -> Self {
        Self::Shares { operation: Operation::Add, amounts: Vec::from([amounts]) }
    }

    /// The combinations of these fillings, as a sentence lists them.
    fn ways(cage: &Cage, fillings: &[Filling]) -> Self {
        Self::combinations(cage, combinations(cage.operation, fillings), MOST_WAYS_LISTED)
    }

    pub fn combinations(cage: &Cage, mut listed: Vec<Combination>, most: usize) -> Self {
        let more = left_out(listed.len(), most);
        listed.truncate(listed.len() - more);
        let mut operations = Vec::from([cage.operation]);
        if cage.operation == Operation::Hidden {
            operations = listed.iter().filter_map(|values| cage.operation_for(values)).collect();
            let by_two =
                listed.iter_mut().zip(&operations).filter(|(_, operation)| operation.needs_two_cells());
            by_two.for_each(|(values, _)| values.swap(0, 1));
        }
        Self::Ways { operations, listed, more }
    }

    pub fn orders(fillings: &[Filling], most: usize) -> Self {
        let more = left_out(fillings.len(), most);
        let shown = fillings.iter().take(fillings.len() - more);
        Self::Ways {
            operations: Vec::new(),
            listed: shown.map(|filling| filling.values().collect()).collect(),
            more,
        }
    }

    /// All these orders or, if they are of one cell, its digits.
    pub fn filling_ways(ways: &[Filling]) -> Self {
        let union = Filling::union(ways);
        let is_one_cell = union.slots().skip(1).all(Digits::is_empty);
        if is_one_cell { Self::Choice(union.digits()) } else { Self::orders(ways, ways.len()) }
    }

    pub fn strikes(strikes: &[(Cell, Digits)]) -> Self {
        Self::Strikes(grouped(strikes))
    }
}

/// Each set of digits, with the cells that have just that set.
fn grouped(candidates: &[(Cell, Digits)]) -> Vec<(Digits, Cells)> {
    let mut groups: Vec<(Digits, Cells)> = Vec::new();
    for &(cell, digits) in candidates {
        match groups.iter_mut().find(|group| group.0 == digits) {
            Some(group) => group.1 |= Cells::of(cell),
            None => groups.push((digits, Cells::of(cell))),
        }
    }
    groups
}

/// Never just one, since "or 1 other" would take as much room as the way itself.
fn left_out(count: usize, most: usize) -> usize {
    if count > most { count - (most - 1) } else { 0 }
}

/// A fact that a rung offers to its sentences.
pub struct Declaration {
    pub name: &'static str,
    /// That of the cells it speaks of, if the picture marks them.
    pub role: Option<Role>,
    read: fn(&Step, &Position) -> Fact,
}

pub type FactGroup = &'static [Declaration];

pub struct Facts {
    /// Which of the rung's sentences fits.
    pub sentence: &'static str,
    pub values: Vec<(&'static Declaration, Fact)>,
}

impl Facts {
    pub fn of(step: &Step, position: &Position) -> Self {
        let mut values = Vec::new();
        let mut read = |group: FactGroup| {
            for declaration in group {
                values.push((declaration, (declaration.read)(step, position)));
            }
        };
        read(groups::PATTERN);
        step.rung.facts.iter().for_each(|group| read(group));
        Self { sentence: step.evidence.sentence.unwrap_or("sentence"), values }
    }

    /// Whether two steps of one rung have the same facts.
    pub fn reads_as(&self, other: &Self) -> bool {
        self.values.iter().zip(&other.values).all(|((_, ours), (_, theirs))| ours == theirs)
    }
}
