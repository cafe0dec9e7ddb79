//! Two areas have the same digits, cell for cell.

use super::{Form, Rule, keys, label, pair};

pub const CLONE: Rule = Rule {
    constrain: |marking, puzzle| {
        let twins = marking.cells.iter().zip(&marking.others).filter(|(one, other)| one != other);
        let label = label(marking, keys!("clone"));
        twins.map(|(&one, &other)| pair([one, other], label, puzzle, |a, b| a == b)).collect()
    },
    ..Rule::new("clone", "clone", Form::Twins)
};
