//! A cell with a grey circle is odd, and one with a grey square is even.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, describe_cell, keys, label};
use crate::engine::rules::Only;
use crate::engine::{Digits, Marking};
use crate::shapes::markings::{Paint, Path, middle};

pub const ODD: Rule = Rule {
    constrain: |marking, _| leaving(1, marking, keys!("odd")),
    draw: |marking, _, drawing| drawing.fill(Paint::Pale, Path::circle(middle(marking.cells[0]), 380)),
    describe: |marking, guide| describe_cell(marking, "odd", "in_odd", guide),
    ..Rule::new("odd", "odd", Form::Cell)
};

pub const EVEN: Rule = Rule {
    constrain: |marking, _| leaving(0, marking, keys!("even")),
    draw: |marking, _, drawing| {
        drawing.fill(Paint::Pale, Path::rectangle(middle(marking.cells[0]), 350, 350))
    },
    describe: |marking, guide| describe_cell(marking, "even", "in_even", guide),
    ..Rule::new("even", "even", Form::Cell)
};

fn leaving(remainder: u32, marking: &Marking, keys: [&'static str; 2]) -> Vec<Constraint> {
    let digits = Digits::up_to(9).iter().filter(|digit| digit.value() % 2 == remainder).collect();
    vec![Constraint::new(label(marking, keys), Only { cell: marking.cells[0], digits })]
}
