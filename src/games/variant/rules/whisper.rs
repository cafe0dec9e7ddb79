//! Digits that are next to each other on a whisper line differ by at least half the size, or by its own number.

use super::{Form, Rule, Value, keys, label, pair, unusual_value};
use crate::shapes::markings::{Paint, Path, middle, numeral};

pub const WHISPER: Rule = Rule {
    value: Value::Usually(|size| size.div_ceil(2) as u32, 1..=8),
    constrain: |marking, puzzle| {
        let label = label(marking, keys!("whisper"));
        let steps = marking.cells.windows(2);
        steps
            .map(|step| pair([step[0], step[1]], label, puzzle, |a, b| a.abs_diff(b) >= label.value))
            .collect()
    },
    draw: |marking, puzzle, drawing| {
        drawing.stroke(Paint::Green, 125, Path::wave(&marking.cells, 75));
        if let Some(number) = unusual_value(marking, puzzle) {
            // With no ring, so that it is not taken for a dot.
            let (from, to) = (middle(marking.cells[0]), middle(marking.cells[1]));
            let place = ((from.0 + to.0) / 2, (from.1 + to.1) / 2);
            drawing.fill(Paint::Paper, Path::rectangle(place, 115, 135));
            drawing.write(Paint::Ink, 260, place, &numeral(number));
        }
    },
    describe: |marking, guide| {
        let key = if unusual_value(marking, guide.puzzle).is_some() { "whisper_numbered" } else { "whisper" };
        guide.state_number(key, marking.value.unwrap_or(0));
        guide.mention_line("on_whisper", &marking.cells);
    },
    ..Rule::new("whisper", "whispers", Form::Line)
};
