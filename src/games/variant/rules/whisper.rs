//! Digits that are next to each other on a whisper line differ by at least half the size, or by its own number.

use super::{Form, Rule, Value, keys, label, pair};

pub const WHISPER: Rule = Rule {
    value: Value::Usually(|size| size.div_ceil(2) as u32, 1..=8),
    constrain: |marking, puzzle| {
        let label = label(marking, keys!("whisper"));
        let steps = marking.cells.windows(2);
        steps
            .map(|step| pair([step[0], step[1]], label, puzzle, |a, b| a.abs_diff(b) >= label.value))
            .collect()
    },
    ..Rule::new("whisper", "whispers", Form::Line)
};
