//! Kropki: a white dot joins digits that differ by 1, and a black dot digits of which one is twice the
//! other. Either may have another number. Two more rules say the same is not so where there is no dot.

use alloc::vec;
use alloc::vec::Vec;

use super::{
    Constraint, Form, Guide, Rule, Value, ends, keys, label, midway, pair, unmarked_pairs, unusual_value,
};
use crate::engine::{Marking, Puzzle};
use crate::shapes::markings::{Clearance, Drawing, Paint, numeral};

const RADIUS: i32 = 115;
const NUMBERED_RADIUS: i32 = 160;
const NUMBER_SIZE: i32 = 260;
const CLEARANCE: Clearance = Clearance::of(105);

pub const DIFFERENCE: Rule = Rule {
    value: Value::Usually(|_| 1, 1..=8),
    constrain: |marking, puzzle| dot(marking, keys!("difference"), puzzle, differ_by),
    draw: |marking, puzzle, drawing| draw(marking, [Paint::White, Paint::OnWhite], puzzle, drawing),
    describe: |marking, guide| {
        describe(marking, ["white", "at_white"], ["white_numbered", "at_white_numbered"], guide)
    },
    clearance: CLEARANCE,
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
    draw: |marking, puzzle, drawing| draw(marking, [Paint::Black, Paint::OnBlack], puzzle, drawing),
    describe: |marking, guide| {
        describe(marking, ["black", "at_black"], ["black_numbered", "at_black_numbered"], guide)
    },
    clearance: CLEARANCE,
    ..Rule::new("black", "ratio", Form::Neighbours)
};

pub const NONCONSECUTIVE: Rule = Rule {
    constrain: |marking, puzzle| no_dots(marking, keys!("nonconsecutive"), puzzle, |a, b| differ_by(a, b, 1)),
    describe: |_, guide| describe_lack("nonconsecutive", "nonconsecutive_without_dot", guide),
    ..Rule::new("nonconsecutive", "nonconsecutive", Form::Whole)
};

pub const NO_RATIO: Rule = Rule {
    constrain: |marking, puzzle| no_dots(marking, keys!("no_ratio"), puzzle, |a, b| are_in_ratio(a, b, 2)),
    describe: |_, guide| describe_lack("no_ratio", "no_ratio_without_dot", guide),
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

fn draw(marking: &Marking, [paint, lettering]: [Paint; 2], puzzle: &Puzzle, drawing: &mut Drawing) {
    let number = unusual_value(marking, puzzle);
    let radius = if number.is_some() { NUMBERED_RADIUS } else { RADIUS };
    drawing.badge(paint, midway(marking), radius);
    if let Some(number) = number {
        drawing.write(lettering, NUMBER_SIZE, midway(marking), &numeral(number));
    }
}

fn describe(marking: &Marking, plain: [&'static str; 2], numbered: [&'static str; 2], guide: &mut Guide) {
    let number = unusual_value(marking, guide.puzzle);
    let [statement, mention] = if number.is_some() { numbered } else { plain };
    guide.state_number(statement, number.unwrap_or(0));
    guide.mention_pair(mention, ends(marking));
    if !guide.has(&NONCONSECUTIVE) && !guide.has(&NO_RATIO) {
        guide.footnote("some_dots");
    }
}

fn describe_lack(everywhere: &'static str, without_dot: &'static str, guide: &mut Guide) {
    let has_dots = guide.has(&DIFFERENCE) || guide.has(&RATIO);
    let is_strict = guide.has(&NONCONSECUTIVE) && guide.has(&NO_RATIO);
    guide.state(match (has_dots, is_strict) {
        (false, _) => everywhere,
        (true, false) => without_dot,
        (true, true) => "all_dots",
    });
}
