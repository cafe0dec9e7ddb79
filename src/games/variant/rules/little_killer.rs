//! A clue outside the grid is the sum of the diagonal that it points along. Digits may repeat there.

use alloc::vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::Sum;

pub const LITTLE_KILLER: Rule = Rule {
    value: Value::Checked(|marking, size| {
        let count = marking.cells.len();
        marking.value.is_some_and(|sum| (count..=count * size).contains(&(sum as usize)))
    }),
    constrain: |marking, puzzle| {
        let sum = Sum::making(marking.value.unwrap_or(0), &marking.cells, puzzle);
        vec![Constraint::new(label(marking, keys!("little_killer")), sum)]
    },
    ..Rule::new("littlekiller", "littlekillersum", Form::Diagonal)
};
