//! Kropki: a white dot joins digits that differ by 1, and a black dot digits of which one is twice the
//! other. Either may have another number. Two more rules say the same is not so where there is no dot.

use alloc::vec;
use alloc::vec::Vec;

use super::{Constraint, Form, Rule, Value, ends, keys, label, pair, unmarked_pairs};
use crate::engine::{Marking, Puzzle};

pub const DIFFERENCE: Rule = Rule {
    value: Value::Usually(|_| 1, 1..=8),
    constrain: |marking, puzzle| dot(marking, keys!("difference"), puzzle, differ_by),
    ..Rule::new("white", "difference", Form::Neighbours)
};

pub const RATIO: Rule = Rule {
    value: Value::Usually(|_| 2, 2..=9),
    constrain: |marking, puzzle| {
        dot(
            marking,
            if marking.value == Some(2) { keys!("double") } else { keys!("ratio") },
            puzzle,
            are_in_ratio,
        )
    },
    ..Rule::new("black", "ratio", Form::Neighbours)
};

pub const NONCONSECUTIVE: Rule = Rule {
    constrain: |marking, puzzle| no_dots(marking, keys!("nonconsecutive"), puzzle, |a, b| differ_by(a, b, 1)),
    ..Rule::new("nonconsecutive", "nonconsecutive", Form::Whole)
};

pub const NO_RATIO: Rule = Rule {
    constrain: |marking, puzzle| no_dots(marking, keys!("no_ratio"), puzzle, |a, b| are_in_ratio(a, b, 2)),
    ..Rule::new("noratio", "negative", Form::Whole)
};

fn differ_by(a: u32, b: u32, difference: u32) -> bool {
    a.abs_diff(b) == difference
}

fn are_in_ratio(a: u32, b: u32, ratio: u32) -> bool {
    a.max(b) == a.min(b) * ratio
}

fn dot(
    marking: &Marking,
    keys: [&'static str; 2],
    puzzle: &Puzzle,
    suit: fn(u32, u32, u32) -> bool,
) -> Vec<Constraint> {
    let label = label(marking, keys);
    vec![pair(ends(marking), label, puzzle, |a, b| suit(a, b, label.value))]
}

fn no_dots(
    marking: &Marking,
    keys: [&'static str; 2],
    puzzle: &Puzzle,
    need_a_dot: fn(u32, u32) -> bool,
) -> Vec<Constraint> {
    let bare = unmarked_pairs(&[&DIFFERENCE, &RATIO], puzzle).into_iter();
    bare.map(|cells| pair(cells, label(marking, keys), puzzle, |a, b| !need_a_dot(a, b))).collect()
}
