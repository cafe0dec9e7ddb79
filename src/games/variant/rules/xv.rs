//! Neighbours with an X between them make 10, and those with a V make 5. A second rule says that no others do.

use alloc::vec;

use super::{Form, Rule, Value, ends, keys, label, midway, pair, unmarked_pairs};
use crate::shapes::markings::{Clearance, Paint, Path};

pub const XV: Rule = Rule {
    value: Value::Checked(|marking, _| matches!(marking.value, Some(5 | 10))),
    constrain: |marking, puzzle| {
        let label = label(marking, if marking.value == Some(10) { keys!("x") } else { keys!("v") });
        vec![pair(ends(marking), label, puzzle, |a, b| a + b == label.value)]
    },
    draw: |marking, _, drawing| {
        let (x, y) = midway(marking);
        let foot = if marking.value == Some(10) { 85 } else { 0 };
        drawing.fill(Paint::Paper, Path::rectangle((x, y), 125, 145));
        for side in [-1, 1] {
            drawing.stroke(
                Paint::Ink,
                46,
                Path::through(&[(x + side * 85, y - 105), (x - side * foot, y + 105)]),
            );
        }
    },
    describe: |marking, guide| {
        let [statement, mention] = if marking.value == Some(10) { ["x", "at_x"] } else { ["v", "at_v"] };
        guide.state(statement);
        guide.mention_pair(mention, ends(marking));
        if !guide.has(&NO_XV) {
            guide.footnote("some_xv");
        }
    },
    clearance: Clearance::of(115),
    ..Rule::new("xv", "xv", Form::Neighbours)
};

pub const NO_XV: Rule = Rule {
    constrain: |marking, puzzle| {
        let label = label(marking, keys!("no_xv"));
        let bare = unmarked_pairs(&[&XV], puzzle).into_iter();
        bare.map(|cells| pair(cells, label, puzzle, |a, b| !matches!(a + b, 5 | 10))).collect()
    },
    describe: |_, guide| guide.state(if guide.has(&XV) { "all_xv" } else { "no_xv" }),
    ..Rule::new("noxv", "negative", Form::Whole)
};
