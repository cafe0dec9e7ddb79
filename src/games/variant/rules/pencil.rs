//! Given pencil marks are a cell's only candidates.

use alloc::vec;

use super::{Constraint, Form, Rule, Value, keys, label};
use crate::engine::rules::Only;
use crate::engine::{Fact, Phrase};
use crate::games::variant::form::listed_digits;
use crate::shapes::markings::{Clearance, Paint, Path, middle, numeral};

pub const PENCIL_MARKS: Rule = Rule {
    value: Value::Digits(9),
    constrain: |marking, _| {
        let only = Only { cell: marking.cells[0], digits: listed_digits(marking).into_iter().collect() };
        vec![Constraint::new(label(marking, keys!("pencil")), only)]
    },
    // On a band at the foot of the cell, where no note goes.
    draw: |marking, _, drawing| {
        let digits = numeral(marking.value.unwrap_or(0));
        let (x, y) = middle(marking.cells[0]);
        drawing.fill(Paint::Pale, Path::rectangle((x, y + 365), 500, 135));
        drawing.write(Paint::Ink, (1400 / digits.len() as i32).min(260), (x, y + 360), &digits);
    },
    describe: |marking, guide| {
        guide.state("pencil");
        let digits = Fact::Choice(listed_digits(marking).into_iter().collect());
        guide.mention_as(Phrase::new("in_pencil").with("digits", digits), marking.cells[0]);
    },
    clearance: Clearance { below: 280, ..Clearance::USUAL },
    ..Rule::new("pencil", "givenPencilMarks", Form::Cell)
};
