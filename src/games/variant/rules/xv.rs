//! Neighbours with an X between them make 10, and those with a V make 5. A second rule says that no others do.

use alloc::vec;

use super::{Form, Rule, Value, ends, keys, label, pair, unmarked_pairs};

pub const XV: Rule = Rule {
    value: Value::Checked(|marking, _| matches!(marking.value, Some(5 | 10))),
    constrain: |marking, puzzle| {
        let label = label(marking, if marking.value == Some(10) { keys!("x") } else { keys!("v") });
        vec![pair(ends(marking), label, puzzle, |a, b| a + b == label.value)]
    },
    ..Rule::new("xv", "xv", Form::Neighbours)
};

pub const NO_XV: Rule = Rule {
    constrain: |marking, puzzle| {
        let label = label(marking, keys!("no_xv"));
        let bare = unmarked_pairs(&[&XV], puzzle).into_iter();
        bare.map(|cells| pair(cells, label, puzzle, |a, b| !matches!(a + b, 5 | 10))).collect()
    },
    ..Rule::new("noxv", "negative", Form::Whole)
};
