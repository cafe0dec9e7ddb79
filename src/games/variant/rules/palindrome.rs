//! A palindrome reads the same both ways.

use super::{Form, Rule, keys, label, pair};
use crate::shapes::markings::{Paint, Path, middle, towards};

pub const PALINDROME: Rule = Rule {
    constrain: |marking, puzzle| {
        let line = &marking.cells;
        let mirrored =
            line.iter().zip(line.iter().rev()).take(line.len() / 2).filter(|(one, other)| one != other);
        let label = label(marking, keys!("palindrome"));
        mirrored.map(|(&one, &other)| pair([one, other], label, puzzle, |a, b| a == b)).collect()
    },
    draw: |marking, _, drawing| {
        let line = &marking.cells;
        drawing.stroke(Paint::Slate, 140, Path::along(line, [0; 2]));
        // A bar across each end, where a thermometer has a bulb or nothing.
        for [end, next] in [[line[0], line[1]], [line[line.len() - 1], line[line.len() - 2]]] {
            let bar = [-290, 290].map(|right| towards(middle(end), middle(next), 0, right));
            drawing.stroke(Paint::Slate, 140, Path::through(&bar));
        }
    },
    describe: |marking, guide| {
        guide.state("palindrome");
        guide.mention_line("on_palindrome", &marking.cells);
    },
    ..Rule::new("palindrome", "palindrome", Form::Line)
};
