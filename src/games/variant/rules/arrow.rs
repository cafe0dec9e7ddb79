//! The digits along an arrow add up to the number in its circle.

use alloc::vec;

use super::{Constraint, Form, Rule, keys, label};
use crate::engine::rules::Sum;

pub const ARROW: Rule = Rule {
    constrain: |marking, puzzle| {
        let shaft = &marking.others[1..];
        let keys = if marking.cells.len() == 1 { keys!("arrow") } else { keys!("pill") };
        let label = label(marking, keys).and(shaft[shaft.len() - 1]);
        vec![Constraint::new(label, Sum::spelt_by(&marking.cells, shaft, puzzle))]
    },
    ..Rule::new("arrow", "arrow", Form::Arrow)
};
