//! A cage repeats no digit, and adds up to its sum if it has one.

use super::{Constraint, Form, Rule, Value};
use crate::engine::{Cage, Marking};

pub const CAGE: Rule = Rule {
    value: Value::Checked(|marking, size| with_sum(marking).is_none_or(|cage| cage.is_within_reach(size))),
    separate: |marking, setting| {
        setting.forbid_repeats(marking.cell_set(), "full_cage_name");
        with_sum(marking).into_iter().for_each(|cage| setting.offer_cage(cage));
    },
    constrain: |marking, puzzle| {
        let overlapping = with_sum(marking).filter(|cage| !puzzle.cages.contains(cage));
        overlapping.iter().map(|cage| Constraint::of_cage(cage, puzzle)).collect()
    },
    ..Rule::new("cage", "killercage", Form::Group)
};

fn with_sum(marking: &Marking) -> Option<Cage> {
    Some(Cage::of_different_digits(marking.cell_set(), marking.value?))
}
