//! Given pencil marks are a cell's only candidates.

use alloc::vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::Only;
use crate::games::variant::form::listed_digits;

pub const PENCIL_MARKS: Rule = Rule {
    value: Value::Digits(9),
    constrain: |marking, _| {
        let only = Only { cell: marking.cells[0], digits: listed_digits(marking).into_iter().collect() };
        vec![Constraint::new(label(marking, keys!("pencil")), only)]
    },
    ..Rule::new("pencil", "givenPencilMarks", Form::Cell)
};
