//! A minimum is lower than each neighbour that is not one too, and a maximum is higher.

use alloc::vec::Vec;

use super::{Constraint, Form, Rule, keys, label, pair};
use crate::engine::{Cells, Marking, Puzzle};

pub const MINIMUM: Rule = Rule {
    constrain: |marking, puzzle| beside(marking, keys!("minimum"), puzzle, |own, other| own < other),
    ..Rule::new("minimum", "minimum", Form::Cell)
};

pub const MAXIMUM: Rule = Rule {
    constrain: |marking, puzzle| beside(marking, keys!("maximum"), puzzle, |own, other| own > other),
    ..Rule::new("maximum", "maximum", Form::Cell)
};

fn beside(
    marking: &Marking,
    keys: [&'static str; 2],
    puzzle: &Puzzle,
    suit: fn(u32, u32) -> bool,
) -> Vec<Constraint> {
    let with_neighbour = |other| pair([marking.cells[0], other], label(marking, keys), puzzle, suit);
    unmarked_neighbours(marking, puzzle).iter().map(with_neighbour).collect()
}

fn unmarked_neighbours(marking: &Marking, puzzle: &Puzzle) -> Cells {
    let alike = puzzle.markings().iter().filter(|other| other.rule == marking.rule);
    (marking.cell_set().neighbours() & puzzle.cells()) - alike.map(Marking::cell_set).collect()
}
